package dev.wayslice.search.hierarchy.contraction;

import static dev.wayslice.search.hierarchy.graph.ArcLists.STRIDE;
import static dev.wayslice.search.hierarchy.graph.ArcLists.cost;
import static dev.wayslice.search.hierarchy.graph.ArcLists.other;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.MinHeap;
import dev.wayslice.search.hierarchy.graph.ArcLists;
import dev.wayslice.search.hierarchy.graph.ArcShapes;
import dev.wayslice.search.hierarchy.graph.ContractionGraph;
import dev.wayslice.search.hierarchy.graph.HierarchyLimits;

/**
 * Takes nodes out of a network, the least important first, and adds the shortcuts that keep all distances between the
 * rest (Geisberger, Sanders, Schultes and Vetter, 2012). What is left when that stops paying is the core.
 */
final class Contraction {
    /** Above this many pairs of neighbours a node is not worth weighing: it waits until some of them are gone. */
    private static final int MOST_PAIRS = 200 * 200;

    /** A node is weighed by about this many of the arcs that enter it, each with all that leave. */
    private static final int SAMPLED_SOURCES = 5;

    /**
     * The last nodes cost the most. With more than this many left after a third of the allowed work, finishing is out of
     * reach, and a smaller core would be no faster to search, having as many more arcs.
     */
    private static final int NEARLY_DONE = 5000;

    /** A large network may go on past that third, until it has had this much for each node. */
    private static final long WORK_PER_NODE = 1000;

    private static final int WORK_PER_CHECKPOINT = 100_000;

    private final ContractionGraph network;
    private final Workload workload;
    private final WitnessSearch witnesses;
    private final int[] level;
    private final float[] growth;
    private final boolean[] stale;
    private final boolean[] contracted;
    private int remaining;
    private long shortcuts;
    private long nextCheckpoint;

    Contraction(ContractionGraph network, Workload workload) {
        this.network = network;
        this.workload = workload;
        witnesses = new WitnessSearch(network);
        level = new int[network.size];
        growth = new float[network.size];
        stale = new boolean[network.size];
        contracted = new boolean[network.size];
        remaining = network.size;
    }

    /** Contracts until no node is left or the allowed work is done. */
    void run(HierarchyLimits limits) {
        MinHeap queue = new MinHeap();
        for (int node = 0; node < network.size && mayGoOn(limits); node++) {
            weigh(node);
            queue.push(priority(node), node);
        }
        while (!queue.isEmpty() && mayGoOn(limits)) {
            int node = queue.pop();
            double next = queue.isEmpty() ? Double.POSITIVE_INFINITY : queue.lowestCost();
            // A node whose level has risen goes back unweighed: weighing is most of the work.
            if (stale[node] && priority(node) <= next) {
                weigh(node);
            }
            if (priority(node) > next) {
                queue.push(priority(node), node);
            } else {
                contract(node);
            }
        }
        for (int node = 0; node < network.size; node++) {
            if (!contracted[node] && !isCrowded(node)) {
                checkpoint();
                witnesses.dropOutdoneArcs(node);
            }
        }
    }

    boolean isContracted(int node) {
        return contracted[node];
    }

    /** Returns a contracted node's level. Its arcs lead to higher levels or into the core. */
    int level(int node) {
        return level[node];
    }

    int remaining() {
        return remaining;
    }

    long shortcuts() {
        return shortcuts;
    }

    private boolean mayGoOn(HierarchyLimits limits) {
        checkpoint();
        long allowed = limits.contractionWork();
        if (remaining > NEARLY_DONE) {
            allowed = Math.min(allowed, Math.max(allowed / 3, WORK_PER_NODE * network.size));
        }
        return witnesses.work() < allowed;
    }

    private void checkpoint() {
        if (witnesses.work() >= nextCheckpoint) {
            nextCheckpoint = witnesses.work() + WORK_PER_CHECKPOINT;
            workload.checkpoint();
        }
    }

    private double priority(int node) {
        return level[node] + growth[node];
    }

    private boolean isCrowded(int node) {
        return (long) network.in.degree(node) * network.out.degree(node) > MOST_PAIRS;
    }

    /** Estimates how many arcs contracting a node would add for each that it removes. */
    private void weigh(int node) {
        stale[node] = false;
        if (isCrowded(node)) {
            growth[node] = network.out.degree(node);
            return;
        }
        witnesses.dropOutdoneArcs(node);
        long[] in = network.in.row(node);
        long[] out = network.out.row(node);
        int inEnd = network.in.end(node);
        int outEnd = network.out.end(node);
        int sources = network.in.degree(node);
        int skip = STRIDE * Math.max(1, sources / SAMPLED_SOURCES);
        float added = 0;
        float removed = 0;
        for (int from = 0; from < inEnd; from += skip) {
            witnesses.start(other(in, from), node);
            removed++;
            for (int to = 0; to < outEnd; to += STRIDE) {
                if (needsShortcut(in, from, out, to)) {
                    added++;
                }
            }
        }
        growth[node] = sources == 0 ? 0 : added / removed;
    }

    private void contract(int node) {
        network.detach(node);
        contracted[node] = true;
        remaining--;
        long[] in = network.in.row(node);
        long[] out = network.out.row(node);
        int outEnd = network.out.end(node);
        double dearest = 0;
        for (int to = 0; to < outEnd; to += STRIDE) {
            dearest = Math.max(dearest, cost(out, to));
            raise(other(out, to), node);
        }
        for (int from = 0; from < network.in.end(node); from += STRIDE) {
            checkpoint();
            int source = other(in, from);
            raise(source, node);
            witnesses.start(source, node);
            boolean deepened = false;
            for (int to = firstPartner(from); to < outEnd; to += STRIDE) {
                boolean needed = needsShortcut(in, from, out, to);
                if (needed && !deepened) {
                    witnesses.deepen(source, cost(in, from) + dearest);
                    deepened = true;
                    needed = needsShortcut(in, from, out, to);
                }
                if (needed) {
                    addShortcut(in, from, out, to);
                }
            }
        }
    }

    /** In a symmetric network a shortcut serves both ways, so each pair of neighbours is looked at once. */
    private int firstPartner(int from) {
        return network.symmetric ? from + STRIDE : 0;
    }

    private boolean needsShortcut(long[] in, int from, long[] out, int to) {
        return other(in, from) != other(out, to) && !witnesses.reaches(other(out, to), cost(in, from) + cost(out, to));
    }

    private void addShortcut(long[] in, int from, long[] out, int to) {
        network.connect(
                other(in, from),
                other(out, to),
                cost(in, from) + cost(out, to),
                ArcShapes.reversed(ArcLists.path(in, from, network.paths)),
                ArcLists.path(out, to, network.paths));
        shortcuts++;
    }

    private void raise(int neighbour, int node) {
        level[neighbour] = Math.max(level[neighbour], level[node] + 1);
        stale[neighbour] = true;
    }
}
