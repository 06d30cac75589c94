package dev.wayslice.search.hierarchy.overlay;

import dev.wayslice.api.Grid;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Ints;
import java.util.Arrays;

/**
 * Lower bounds on the overlay's costs, from each node's cost to or from landmarks round the edge of the map. Each
 * region has landmarks of its own, in the same fields as the others'.
 *
 * <p>A cost is kept in 16 bits, rounded down and capped, and one from a landmark is counted down from the cap. So in
 * any field, a route costs at least what the value falls along it, less one unit. The rounding makes the bound slightly
 * inconsistent: a search has to reopen nodes.
 */
final class EdgeLandmarks {
    private static final int CAP = Character.MAX_VALUE;
    private static final int NODES_PER_CHECKPOINT = 2048;

    /** The cap lies at twice the cost within which this share of the nodes is from the first of their region. */
    private static final double COVERED_SHARE = 0.9;

    final int count;

    /** By node: its region's number from 1, or 0 for a wall. */
    private final int[] regions;

    private final char[] values;
    private final double unit;

    EdgeLandmarks(Overlay overlay, int count, Workload workload) {
        this.count = count;
        Tiling tiling = overlay.tiling;
        Grid grid = workload.grid();
        regions = new int[tiling.nodes];
        values = new char[Math.multiplyExact(tiling.nodes, count)];
        double[] costs = new double[tiling.nodes];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        NodeHeap open = new NodeHeap(tiling.nodes);
        Ints firsts = new Ints();
        for (int node = 0; node < tiling.nodes; node++) {
            if (regions[node] == 0 && !grid.isWall(tiling.x(node), tiling.y(node))) {
                firsts.add(node);
                costs[node] = 0;
                open.offer(node, 0);
                sweep(overlay, costs, open, firsts.size(), workload);
            }
        }
        unit = unit(costs, grid);
        for (int pass = 0; pass < 2; pass++) {
            for (int field = pass; field < count; field += 2) {
                Arrays.fill(costs, Double.POSITIVE_INFINITY);
                for (int landmark : nearestToEdge(tiling, grid, (double) field / count, firsts.size())) {
                    costs[landmark] = 0;
                    open.offer(landmark, 0);
                }
                sweep(overlay, costs, open, 0, workload);
                store(field, costs, pass == 0);
            }
            overlay.reverse(workload);
        }
    }

    /** Runs Dijkstra's algorithm to its end, and puts the nodes in a region unless that is 0. */
    private void sweep(Overlay overlay, double[] costs, NodeHeap open, int region, Workload workload) {
        for (int expanded = 0; !open.isEmpty(); expanded++) {
            if (expanded % NODES_PER_CHECKPOINT == 0) {
                workload.checkpoint();
            }
            int node = open.pop();
            if (region != 0) {
                regions[node] = region;
            }
            overlay.spread(node, costs, open);
        }
    }

    private static double unit(double[] costs, Grid grid) {
        double[] reached = Arrays.stream(costs)
                .filter(cost -> cost > 0 && Double.isFinite(cost))
                .sorted()
                .toArray();
        return reached.length == 0
                ? grid.cheapestCost()
                : Math.max(Double.MIN_NORMAL, 2 * reached[(int) (COVERED_SHARE * reached.length)] / CAP);
    }

    /** Returns each region's node that is nearest to the point at some share of the way round the map. */
    private int[] nearestToEdge(Tiling tiling, Grid grid, double share, int regionCount) {
        double width = grid.width();
        double height = grid.height();
        double along = share * 2 * (width + height);
        double x = Math.max(0, Math.min(width, Math.min(along, (2 * width) + height - along)));
        double y = Math.max(0, Math.min(height, Math.min(along - width, (2 * (width + height)) - along)));
        int[] nearest = new int[regionCount];
        double[] least = new double[regionCount];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        for (int node = 0; node < regions.length; node++) {
            double dx = tiling.x(node) - x;
            double dy = tiling.y(node) - y;
            int region = regions[node] - 1;
            if (region >= 0 && (dx * dx) + (dy * dy) < least[region]) {
                least[region] = (dx * dx) + (dy * dy);
                nearest[region] = node;
            }
        }
        return nearest;
    }

    private void store(int field, double[] costs, boolean fromLandmark) {
        for (int node = 0; node < costs.length; node++) {
            int units = units(costs[node]);
            values[(node * count) + field] = (char) (fromLandmark ? CAP - units : units);
        }
    }

    private int units(double cost) {
        return (int) Math.min(CAP, cost / unit);
    }

    int region(int node) {
        return regions[node];
    }

    /** Raises the goal's values, which start at their lowest, to allow for a way to it from a node. */
    void aim(int[] goal, int node, double costToGoal) {
        int units = units(costToGoal);
        for (int field = 0; field < count; field++) {
            goal[field] = Math.max(goal[field], values[(node * count) + field] - units);
        }
    }

    /** Sets a goal's values to their lowest. */
    static void forget(int[] goal) {
        Arrays.fill(goal, -CAP);
    }

    /** Returns at most the cost from a node to the goal. */
    double bound(int node, int[] goal) {
        int at = node * count;
        int most = 1;
        for (int field = 0; field < goal.length; field++) {
            most = Math.max(most, values[at + field] - goal[field]);
        }
        return (most - 1) * unit;
    }

    long bytes() {
        return (2L * values.length) + (4L * regions.length);
    }
}
