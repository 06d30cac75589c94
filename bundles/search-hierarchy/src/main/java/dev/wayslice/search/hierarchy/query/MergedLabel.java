package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.Ints;
import dev.wayslice.search.hierarchy.contraction.Hierarchy;
import dev.wayslice.search.hierarchy.graph.TentativeCosts;
import dev.wayslice.search.hierarchy.labels.HubLabels;
import org.jspecify.annotations.Nullable;

/** The label of one end of a query: those of the nodes where its climb met the core, merged. */
final class MergedLabel {
    final TentativeCosts distances;

    private final HubLabels labels;

    /** The parts of labels that were merged, each as its node, its first offset and the one past its last. */
    private final Ints parts = new Ints();

    MergedLabel(HubLabels labels, int nodes) {
        this.labels = labels;
        distances = new TentativeCosts(nodes);
    }

    void merge(UpwardSearch climb, @Nullable Search search) {
        distances.clear();
        parts.clear();
        for (int i = climb.entranceStart(); i < climb.reachedCount(); i++) {
            int entrance = climb.reached(i);
            double base = climb.distance(entrance);
            // An entrance that is as near by way of a lower one has nothing to add.
            if (base < distances.get(entrance)) {
                if (search != null) {
                    search.countExpansion();
                }
                distances.offer(entrance, base);
                mergeOnward(entrance, climb.onward(entrance), base);
            }
        }
    }

    /** Merges the groups of a label for some headings; those that lie side by side are one part. */
    private void mergeOnward(int entrance, int headings, double base) {
        int left = headings;
        while (left != 0) {
            int first = Integer.numberOfTrailingZeros(left);
            int past = Integer.numberOfTrailingZeros(left + (1 << first));
            left &= -1 << past;
            int from = labels.groupStart(entrance, first);
            int to = labels.groupStart(entrance, past);
            distances.offerAll(labels.of(entrance), from, to, base);
            parts.add(entrance);
            parts.add(from);
            parts.add(to);
        }
    }

    /** Adds the entrance that is nearest to a hub, and then the path and the node of each arc up to the hub. */
    void follow(UpwardSearch climb, int hub, Ints steps) {
        for (int part = 0; part < parts.size(); part += 3) {
            int entrance = parts.get(part);
            long[] label = labels.of(entrance);
            for (int at = parts.get(part + 1), to = parts.get(part + 2); at < to; at += HubLabels.STRIDE) {
                // The same sum as was offered, so equal to the last bit.
                if (HubLabels.hub(label, at) == hub
                        && climb.distance(entrance) + HubLabels.distance(label, at) == distances.get(hub)) {
                    steps.add(entrance);
                    labels.follow(entrance, at, steps);
                    return;
                }
            }
        }
        // No label gave it its distance, so it is an entrance itself.
        steps.add(hub);
    }

    /** Traces each hub, as reached along the last arc of the way there. */
    void trace(UpwardSearch climb, Hierarchy hierarchy, Search search) {
        Ints steps = new Ints();
        for (int i = 0; i < distances.size(); i++) {
            steps.clear();
            follow(climb, distances.node(i), steps);
            if (steps.size() > 1) {
                hierarchy.trace(distances.node(i), steps.get(steps.size() - 3), search);
            }
        }
    }
}
