package dev.wayslice.search.hierarchy.contraction;

import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.search.hierarchy.graph.ArcShapes;
import dev.wayslice.search.hierarchy.graph.BaseGraph;
import dev.wayslice.search.hierarchy.graph.Checkpoints;
import dev.wayslice.search.hierarchy.graph.ContractionGraph;
import dev.wayslice.search.hierarchy.graph.HierarchyLimits;
import java.util.Arrays;

/**
 * A contracted graph. Nodes are numbered by level with the core last, so an arc of a contracted node leads to a higher
 * number, and an arc of the core stays in the core. Immutable.
 */
public final class Hierarchy {
    private static final int NODE_BITS = 23;
    private static final int COORDINATE_BITS = 20;

    public final int size;

    /** How many nodes were contracted; they come first. */
    public final int contracted;

    /** The arcs that leave each node, for the search from the start. */
    public final PackedArcs forward;

    /** The arcs that enter each node, for the search from the goal. */
    public final PackedArcs backward;

    public final long shortcuts;

    private final ArcShapes paths;
    private final UnpackedArcs drawings = new UnpackedArcs();
    public final boolean symmetric;
    private final int[] number;
    private final int[] coordinates;
    private final int[] region;

    public Hierarchy(BaseGraph base, HierarchyLimits limits, Workload workload) {
        ContractionGraph network = base.network(workload);
        size = network.size;
        paths = network.paths;
        symmetric = network.symmetric;
        Contraction contraction = new Contraction(network, workload);
        contraction.run(limits);
        shortcuts = contraction.shortcuts();

        int[] order = byLevel(alongZCurve(base, workload), contraction);
        number = new int[size];
        coordinates = new int[2 * size];
        for (int node = 0; node < size; node++) {
            Checkpoints.pass(node, workload);
            number[order[node]] = node;
            coordinates[2 * node] = base.x(order[node]);
            coordinates[2 * node + 1] = base.y(order[node]);
        }
        contracted = size - contraction.remaining();
        forward = new PackedArcs(network.out, order, number, paths, workload);
        backward = symmetric ? forward : new PackedArcs(network.in, order, number, paths, workload);
        paths.trim();
        region = regions();
        for (int node = size - 1; node >= 0 && drawings.bytes() < limits.drawingBytes(); node--) {
            Checkpoints.pass(node, workload);
            drawings.drawArcs(forward, node, x(node), y(node), paths);
            if (!symmetric) {
                drawings.drawArcs(backward, node, x(node), y(node), paths);
            }
        }
    }

    /** Returns the number here of one of the base graph's nodes. */
    public int number(int baseNode) {
        return number[baseNode];
    }

    public int x(int node) {
        return coordinates[2 * node];
    }

    public int y(int node) {
        return coordinates[2 * node + 1];
    }

    /** Returns a node that stands for all the nodes that this one can reach. */
    public int region(int node) {
        return region[node];
    }

    /** Adds a path to a route that has reached the node where it begins. */
    public void draw(int path, int from, RouteBuilder route) {
        if (path < 0) {
            route.add(drawings.get(path));
        } else {
            paths.draw(path, x(from), y(from), route);
        }
    }

    /** Returns the heading of a path's first step, clockwise from north. */
    public int firstHeading(int path) {
        if (path >= 0) {
            return paths.firstHeading(path);
        }
        Route drawing = drawings.get(path);
        return ArcShapes.heading(drawing.x(1) - drawing.x(0), drawing.y(1) - drawing.y(0));
    }

    public void trace(int node, int parent, Search search) {
        search.trace(x(node), y(node), x(parent), y(parent));
    }

    public long bytes() {
        return 16L * size + paths.bytes() + drawings.bytes() + forward.bytes() + (symmetric ? 0 : backward.bytes());
    }

    /** Orders the nodes so that neighbours on the map are mostly neighbours in memory. */
    private int[] alongZCurve(BaseGraph base, Workload workload) {
        long[] keys = new long[size];
        for (int node = 0; node < size; node++) {
            Checkpoints.pass(node, workload);
            long place = 0;
            for (int bit = 0; bit < COORDINATE_BITS; bit++) {
                place |= (base.x(node) & 1L << bit) << bit | (base.y(node) & 1L << bit) << (bit + 1);
            }
            keys[node] = place << NODE_BITS | node;
        }
        Arrays.sort(keys);
        workload.checkpoint();
        int[] nodes = new int[size];
        Arrays.setAll(nodes, i -> (int) keys[i] & (1 << NODE_BITS) - 1);
        return nodes;
    }

    /** Sorts nodes by level, the core last, and keeps their order within a level. */
    private static int[] byLevel(int[] nodes, Contraction contraction) {
        int top = nodes.length;
        int[] next = new int[top + 2];
        for (int node : nodes) {
            next[1 + (contraction.isContracted(node) ? contraction.level(node) : top)]++;
        }
        for (int level = 0; level <= top; level++) {
            next[level + 1] += next[level];
        }
        int[] order = new int[nodes.length];
        for (int node : nodes) {
            order[next[contraction.isContracted(node) ? contraction.level(node) : top]++] = node;
        }
        return order;
    }

    /** Floods the core; below it, a node shares the region of any node above it. Every arc has a reverse. */
    private int[] regions() {
        int[] regions = new int[size];
        Arrays.fill(regions, -1);
        int[] stack = new int[size - contracted];
        for (int seed = contracted; seed < size; seed++) {
            int depth = 0;
            if (regions[seed] < 0) {
                regions[seed] = seed;
                stack[depth++] = seed;
            }
            while (depth > 0) {
                int node = stack[--depth];
                for (int arc = forward.first[node]; arc < forward.first[node + 1]; arc++) {
                    if (regions[forward.other[arc]] < 0) {
                        regions[forward.other[arc]] = seed;
                        stack[depth++] = forward.other[arc];
                    }
                }
            }
        }
        for (int node = contracted - 1; node >= 0; node--) {
            int arc = forward.first[node];
            regions[node] = arc == forward.first[node + 1] ? node : regions[forward.other[arc]];
        }
        return regions;
    }
}
