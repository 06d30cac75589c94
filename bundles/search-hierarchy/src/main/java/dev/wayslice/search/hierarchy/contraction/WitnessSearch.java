package dev.wayslice.search.hierarchy.contraction;

import static dev.wayslice.search.hierarchy.graph.ArcLists.STRIDE;
import static dev.wayslice.search.hierarchy.graph.ArcLists.cost;
import static dev.wayslice.search.hierarchy.graph.ArcLists.other;

import dev.wayslice.grid.Ints;
import dev.wayslice.search.hierarchy.graph.ArcLists;
import dev.wayslice.search.hierarchy.graph.ContractionGraph;
import dev.wayslice.search.hierarchy.graph.TentativeCosts;

/**
 * Looks for witnesses: ways round a node that are as short as the way through it, and so spare a shortcut. It looks two
 * or three arcs deep, with no queue. A witness that it misses costs a needless shortcut, never a wrong route.
 */
public final class WitnessSearch {
    /** Equal sums differ in their last bits by the order of adding, and on a grid most witnesses are ties. */
    public static final double TIE = 1 + 1e-14;

    private final ContractionGraph network;
    private final TentativeCosts distances;
    private final Ints outdone = new Ints();
    private long work;

    WitnessSearch(ContractionGraph network) {
        this.network = network;
        distances = new TentativeCosts(network.size);
    }

    /** Returns how many arcs have been scanned: a measure of time that is the same on every machine. */
    public long work() {
        return work;
    }

    /** Starts to look from a source, for ways that avoid a node. */
    public void start(int source, int avoided) {
        mark(network.out, source, avoided);
    }

    /** Looks one arc further from the source, up to a cost. The avoided node must have been detached. */
    void deepen(int source, double limit) {
        ArcLists out = network.out;
        long[] row = out.row(source);
        for (int at = out.end(source) - STRIDE; at >= 0; at -= STRIDE) {
            int middle = other(row, at);
            double base = distances.get(middle);
            long[] next = out.row(middle);
            int end = base < limit ? out.end(middle) : 0;
            work += end / STRIDE;
            for (int step = 0; step < end; step += STRIDE) {
                distances.offer(other(next, step), base + cost(next, step));
            }
        }
    }

    /** Returns whether a way to the target at no more than a cost is known, or is one arc beyond what is. */
    boolean reaches(int target, double cost) {
        double limit = cost * TIE;
        if (distances.get(target) <= limit) {
            return true;
        }
        long[] row = network.in.row(target);
        int end = network.in.end(target);
        int at = 0;
        while (at < end && distances.get(other(row, at)) + cost(row, at) > limit) {
            at += STRIDE;
        }
        work += 1 + at / STRIDE;
        return at < end;
    }

    /** Removes each arc of a node that two cheaper arcs can stand in for. */
    void dropOutdoneArcs(int node) {
        dropOutdoneArcs(node, network.out, network.in);
        if (!network.symmetric) {
            dropOutdoneArcs(node, network.in, network.out);
        }
    }

    private void dropOutdoneArcs(int node, ArcLists own, ArcLists opposite) {
        mark(own, node, node);
        long[] row = own.row(node);
        for (int at = 0; at < own.end(node); at += STRIDE) {
            int target = other(row, at);
            double direct = cost(row, at);
            double limit = direct * TIE;
            long[] back = opposite.row(target);
            int end = opposite.end(target);
            work += end / STRIDE;
            for (int step = 0; step < end; step += STRIDE) {
                double first = distances.get(other(back, step));
                // Where rounding swallows a tiny cost, two arcs could otherwise each stand in for the other.
                if (first + cost(back, step) <= limit && first < direct) {
                    outdone.add(target);
                    break;
                }
            }
        }
        while (!outdone.isEmpty()) {
            int target = outdone.pop();
            own.remove(node, target);
            opposite.remove(target, node);
        }
    }

    private void mark(ArcLists arcs, int source, int avoided) {
        distances.clear();
        long[] row = arcs.row(source);
        int end = arcs.end(source);
        work += 1 + end / STRIDE;
        for (int at = 0; at < end; at += STRIDE) {
            if (other(row, at) != avoided) {
                distances.offer(other(row, at), cost(row, at));
            }
        }
    }
}
