package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.MinHeap;
import dev.wayslice.search.hierarchy.contraction.Hierarchy;
import dev.wayslice.search.hierarchy.contraction.PackedArcs;
import dev.wayslice.search.hierarchy.graph.Checkpoints;
import java.util.Arrays;

/** Dijkstra's search over all the nodes that were not contracted, which it counts from the first of them. */
final class CoreDistances {
    /**
     * Distances are cut off at this many of the cheapest steps. Beside greater ones, rounding could make the difference
     * between two of them more than the cost between their nodes.
     */
    private static final double MOST_STEPS = 1e8;

    private final double horizon;
    private final int coreStart;
    private final int size;
    private final Workload workload;
    private final MinHeap open = new MinHeap();

    CoreDistances(Hierarchy hierarchy, Workload workload) {
        this.workload = workload;
        horizon = MOST_STEPS * (hierarchy.symmetric ? 1 : workload.grid().cheapestCost());
        coreStart = hierarchy.contracted;
        size = hierarchy.size - coreStart;
    }

    /** Returns every node's distance from the nearest source, along one side of the hierarchy. */
    double[] from(PackedArcs graph, int[] sources) {
        double[] distance = new double[size];
        Arrays.fill(distance, horizon);
        for (int source : sources) {
            distance[source] = 0;
            open.push(0, source);
        }
        for (int popped = 0; !open.isEmpty(); popped++) {
            Checkpoints.pass(popped, workload);
            double base = open.lowestCost();
            int node = open.pop();
            if (base == distance[node]) {
                expand(graph, node, distance);
            }
        }
        return distance;
    }

    private void expand(PackedArcs graph, int node, double[] distance) {
        for (int arc = graph.first[coreStart + node], end = graph.first[coreStart + node + 1]; arc < end; arc++) {
            int next = graph.other[arc] - coreStart;
            double cost = distance[node] + graph.cost[arc];
            if (cost < distance[next]) {
                distance[next] = cost;
                open.push(cost, next);
            }
        }
    }
}
