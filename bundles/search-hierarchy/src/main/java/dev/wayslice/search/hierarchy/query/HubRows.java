package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.Point;
import dev.wayslice.search.hierarchy.contraction.Hierarchy;
import dev.wayslice.search.hierarchy.graph.BaseGraph;
import dev.wayslice.search.hierarchy.graph.EndLinks;
import dev.wayslice.search.hierarchy.graph.TentativeCosts;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Costs to many targets without routes (Knopp and others, 2007). The targets are listed under the hubs of their labels,
 * so a row takes one label and a pass over the lists of its hubs.
 */
public final class HubRows implements Supplier<Function<Point, double[]>> {
    private final BaseGraph base;
    private final Hierarchy hierarchy;
    private final LabelledCore core;
    private final TrueCosts trueCosts;
    private final Point[] targets;

    /** For each hub, where its list begins in the two arrays below. */
    private final int[] first;

    private final int[] listed;
    private final double[] onward;

    public HubRows(
            BaseGraph base,
            Hierarchy hierarchy,
            LabelledCore core,
            TrueCosts trueCosts,
            List<Point> targets,
            Runnable checkpoint) {
        this.base = base;
        this.hierarchy = hierarchy;
        this.core = core;
        this.trueCosts = trueCosts;
        this.targets = targets.toArray(new Point[0]);
        Labeller labeller = new Labeller(false);
        first = new int[hierarchy.size + 1];
        for (Point target : targets) {
            checkpoint.run();
            TentativeCosts label = labeller.label(target);
            for (int i = 0; i < label.size(); i++) {
                first[label.node(i)]++;
            }
        }
        for (int hub = 1; hub < first.length; hub++) {
            first[hub] = Math.addExact(first[hub], first[hub - 1]);
        }
        listed = new int[first[hierarchy.size]];
        onward = new double[listed.length];
        for (int target = this.targets.length - 1; target >= 0; target--) {
            checkpoint.run();
            TentativeCosts label = labeller.label(this.targets[target]);
            for (int i = 0; i < label.size(); i++) {
                int at = --first[label.node(i)];
                listed[at] = target;
                onward[at] = label.get(label.node(i));
            }
        }
    }

    @Override
    public Function<Point, double[]> get() {
        Labeller labeller = new Labeller(true);
        return start -> row(start, labeller.label(start));
    }

    private double[] row(Point start, TentativeCosts label) {
        double[] row = new double[targets.length];
        Arrays.fill(row, TentativeCosts.FAR);
        for (int i = 0; i < label.size(); i++) {
            relax(row, label.node(i), label.get(label.node(i)));
        }
        for (int target = 0; target < row.length; target++) {
            Point goal = targets[target];
            if (base.isDirect(start, goal)) {
                row[target] = base.cost(start, goal.x(), goal.y());
            }
            row[target] = trueCosts.of(row[target]);
        }
        return row;
    }

    private void relax(double[] row, int hub, double toHub) {
        for (int at = first[hub], end = first[hub + 1]; at < end; at++) {
            double cost = toHub + onward[at];
            if (cost < row[listed[at]]) {
                row[listed[at]] = cost;
            }
        }
    }

    /** Makes the label of any cell, for routes that start there or for those that end there. */
    private final class Labeller {
        private final EndLinks joined = new EndLinks();
        private final UpwardSearch climb;
        private final MergedLabel merged;

        Labeller(boolean forward) {
            climb = forward
                    ? new UpwardSearch(hierarchy, core.start(), hierarchy.forward, hierarchy.backward)
                    : new UpwardSearch(hierarchy, core.start(), hierarchy.backward, hierarchy.forward);
            merged = core.newLabel(forward);
        }

        /** Returns hubs that stand until the next call: the core's, those climbed through, and those joined to. */
        TentativeCosts label(Point end) {
            joined.clear();
            base.join(end, joined);
            climb.clear();
            for (int i = 0; i < joined.leadingSize(); i++) {
                int node = hierarchy.number(joined.leading(i));
                climb.seed(node, cost(end, node), 0, joined.onward(i));
            }
            climb.run(null);
            merged.merge(climb, null);
            for (int i = 0; i < climb.entranceStart(); i++) {
                merged.distances.offer(climb.reached(i), climb.distance(climb.reached(i)));
            }
            for (int i = 0; i < joined.size(); i++) {
                int node = hierarchy.number(joined.get(i));
                merged.distances.offer(node, cost(end, node));
            }
            return merged.distances;
        }

        private double cost(Point end, int node) {
            return base.cost(end, hierarchy.x(node), hierarchy.y(node));
        }
    }
}
