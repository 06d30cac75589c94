package dev.wayslice.search.hierarchy.contraction;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.search.hierarchy.graph.ArcLists;
import dev.wayslice.search.hierarchy.graph.ArcShapes;
import dev.wayslice.search.hierarchy.graph.Checkpoints;

/** One side of a contracted network, packed for searching: arcs {@code first[n]} to {@code first[n + 1]} are node n's. */
public final class PackedArcs {
    public final int[] first;
    public final int[] other;
    public final double[] cost;

    /** Each arc's path, from the node that lists it to the other end. */
    public final int[] path;

    /** Packs the rows of the nodes in the given order; {@code number} gives each node's place in it. */
    PackedArcs(ArcLists arcs, int[] order, int[] number, ArcShapes paths, Workload workload) {
        first = new int[order.length + 1];
        for (int node = 0; node < order.length; node++) {
            first[node + 1] = first[node] + arcs.degree(order[node]);
        }
        other = new int[first[order.length]];
        cost = new double[other.length];
        path = new int[other.length];
        for (int node = 0; node < order.length; node++) {
            Checkpoints.pass(node, workload);
            long[] row = arcs.row(order[node]);
            for (int arc = first[node], at = 0; arc < first[node + 1]; arc++, at += ArcLists.STRIDE) {
                other[arc] = number[ArcLists.other(row, at)];
                cost[arc] = ArcLists.cost(row, at);
                path[arc] = ArcLists.path(row, at, paths);
            }
        }
    }

    /** Returns the path of an arc that is there. */
    public int pathBetween(int node, int target) {
        int arc = first[node];
        while (other[arc] != target) {
            arc++;
        }
        return path[arc];
    }

    public long bytes() {
        return 4L * first.length + 16L * other.length;
    }
}
