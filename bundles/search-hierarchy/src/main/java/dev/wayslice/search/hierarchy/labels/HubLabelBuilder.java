package dev.wayslice.search.hierarchy.labels;

import static dev.wayslice.search.hierarchy.labels.HubLabels.STRIDE;

import dev.wayslice.grid.Ints;
import dev.wayslice.search.hierarchy.contraction.Hierarchy;
import dev.wayslice.search.hierarchy.contraction.PackedArcs;
import dev.wayslice.search.hierarchy.contraction.WitnessSearch;
import dev.wayslice.search.hierarchy.graph.TentativeCosts;
import java.util.Arrays;

/** Makes {@link HubLabels} from the top down, each from those at the other ends of its node's arcs. */
public final class HubLabelBuilder {
    private final Hierarchy hierarchy;
    private final double[] distance;
    private final int[] way;
    private final Ints found = new Ints();
    private final Ints[] kept = new Ints[HubLabels.HEADINGS];
    private long work;

    public HubLabelBuilder(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        distance = new double[hierarchy.size];
        way = new int[hierarchy.size];
        Arrays.fill(distance, TentativeCosts.FAR);
        Arrays.setAll(kept, heading -> new Ints());
    }

    /** Returns how many hubs have been scanned. */
    public long work() {
        return work;
    }

    /** Labels a node, given the labels of all higher ones on both sides, unless it has too many hubs. */
    public boolean label(int node, HubLabels own, HubLabels opposite) {
        gather(node, own);
        boolean fits = found.size() < HubLabels.MOST_HUBS;
        for (int i = 0; fits && i < found.size(); i++) {
            int hub = found.get(i);
            if (!isCovered(hub, opposite)) {
                int arc = own.up.first[node] + HubLabels.arcOfNode(way[hub]);
                kept[hierarchy.firstHeading(own.up.path[arc])].add(hub);
            }
        }
        if (fits) {
            own.store(node, kept, way, distance);
        }
        for (Ints group : kept) {
            group.clear();
        }
        while (!found.isEmpty()) {
            distance[found.pop()] = TentativeCosts.FAR;
        }
        return fits;
    }

    private void gather(int node, HubLabels own) {
        PackedArcs up = own.up;
        for (int arc = up.first[node]; arc < up.first[node + 1]; arc++) {
            long[] label = own.of(up.other[arc]);
            work += label.length / STRIDE;
            for (int at = 0; at < label.length; at += STRIDE) {
                int hub = HubLabels.hub(label, at);
                double cost = up.cost[arc] + HubLabels.distance(label, at);
                if (cost < distance[hub]) {
                    if (distance[hub] == TentativeCosts.FAR) {
                        found.add(hub);
                    }
                    distance[hub] = cost;
                    way[hub] = HubLabels.way(arc - up.first[node], at);
                }
            }
        }
    }

    /** Returns whether a hub is as near by way of a higher one, which can then stand in for it. */
    private boolean isCovered(int hub, HubLabels opposite) {
        long[] label = opposite.of(hub);
        double limit = distance[hub] * WitnessSearch.TIE;
        int at = STRIDE;
        while (at < label.length && distance[HubLabels.hub(label, at)] + HubLabels.distance(label, at) > limit) {
            at += STRIDE;
        }
        work += at / STRIDE;
        return at < label.length;
    }
}
