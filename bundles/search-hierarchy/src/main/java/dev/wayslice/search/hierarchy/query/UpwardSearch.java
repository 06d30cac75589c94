package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.Point;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cornergraph.MoveRules;
import dev.wayslice.search.hierarchy.contraction.Hierarchy;
import dev.wayslice.search.hierarchy.contraction.PackedArcs;
import dev.wayslice.search.hierarchy.graph.TentativeCosts;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The search from one end of a query up to the core. Arcs lead only to higher numbers, so taking the nodes in order of
 * number settles each of them, and a set of bits does the work of a priority queue.
 */
public final class UpwardSearch {
    /** A node is stalled only by a way that is shorter beyond any rounding. */
    private static final double CLEARLY_LESS = 1 - 1e-10;

    private final Hierarchy hierarchy;
    private final PackedArcs up;
    private final PackedArcs down;
    private final int coreStart;
    private final double[] distance;

    /** A node's parent above the arc from there; for a seed, its end's complement above its onward moves. */
    private final long[] origin;

    private final long[] pending;
    private final long[] pendingWords;
    private int[] reached = new int[256];
    private int reachedCount;
    private int entranceStart;

    UpwardSearch(Hierarchy hierarchy, int coreStart, PackedArcs up, PackedArcs down) {
        this.hierarchy = hierarchy;
        this.up = up;
        this.down = down;
        this.coreStart = coreStart;
        distance = new double[hierarchy.size];
        origin = new long[hierarchy.size];
        pending = new long[(hierarchy.size >>> 6) + 1];
        pendingWords = new long[(pending.length >>> 6) + 1];
        Arrays.fill(distance, TentativeCosts.FAR);
    }

    /** Forgets the last climb, which must have run to its end. */
    public void clear() {
        for (int i = 0; i < reachedCount; i++) {
            distance[reached[i]] = TentativeCosts.FAR;
        }
        reachedCount = 0;
    }

    /** Starts from a node that is joined to the end with the given index. */
    void seed(int node, double cost, int end, int onward) {
        reach(node, cost, (long) ~end << Integer.SIZE | onward);
    }

    /** Climbs to the core, and counts the expansions if they are those of a query. */
    public void run(@Nullable Search search) {
        entranceStart = 0;
        for (int group = 0; group < pendingWords.length; group++) {
            while (pendingWords[group] != 0) {
                int word = 64 * group + Long.numberOfTrailingZeros(pendingWords[group]);
                while (pending[word] != 0) {
                    int node = 64 * word + Long.numberOfTrailingZeros(pending[word]);
                    pending[word] &= pending[word] - 1;
                    settle(node, search);
                }
                pendingWords[group] &= ~(1L << word);
            }
        }
    }

    /** Returns how many nodes were reached: first those below the core, then the entrances to it. */
    public int reachedCount() {
        return reachedCount;
    }

    /** Returns the index of the first entrance among the reached nodes. */
    public int entranceStart() {
        return entranceStart;
    }

    boolean hasEntrance() {
        return entranceStart < reachedCount;
    }

    public int nearestEntrance() {
        int nearest = reached[entranceStart];
        for (int i = entranceStart + 1; i < reachedCount; i++) {
            nearest = distance[reached[i]] < distance[nearest] ? reached[i] : nearest;
        }
        return nearest;
    }

    public int reached(int index) {
        return reached[index];
    }

    /** Returns the cost between the end and a node, which is infinite if the node was not reached. */
    public double distance(int node) {
        return distance[node];
    }

    /** Returns the node that a node was reached from or, below 0, the complement of the index of its end. */
    int parent(int node) {
        return (int) (origin[node] >> Integer.SIZE);
    }

    /** Returns the moves by which a shortest route may go on from a node. */
    public int onward(int node) {
        return parent(node) < 0 ? (int) origin[node] : MoveRules.ALL;
    }

    /** Returns the path from a node's parent to the node. */
    public int path(int node) {
        return up.path[(int) origin[node]];
    }

    /** Traces the ends that it was seeded from, and then the nodes that it reached. */
    public void trace(List<Point> ends, Search search) {
        for (Point end : ends) {
            search.trace(end.x(), end.y(), end.x(), end.y());
        }
        for (int i = 0; i < reachedCount; i++) {
            int node = reached[i];
            if (parent(node) >= 0) {
                hierarchy.trace(node, parent(node), search);
            } else {
                Point end = ends.get(~parent(node));
                search.trace(hierarchy.x(node), hierarchy.y(node), end.x(), end.y());
            }
        }
    }

    private void settle(int node, @Nullable Search search) {
        if (reachedCount == reached.length) {
            reached = Arrays.copyOf(reached, 2 * reachedCount);
        }
        reached[reachedCount++] = node;
        if (node >= coreStart) {
            return;
        }
        entranceStart = reachedCount;
        if (search != null) {
            search.countExpansion();
        }
        double base = distance[node];
        if (isStalled(node, base * CLEARLY_LESS)) {
            return;
        }
        long parent = (long) node << Integer.SIZE;
        for (int arc = up.first[node], end = up.first[node + 1]; arc < end; arc++) {
            reach(up.other[arc], base + up.cost[arc], parent | arc);
        }
    }

    /** A node that is nearer by way of a higher one lies on no shortest climb. */
    private boolean isStalled(int node, double limit) {
        for (int arc = down.first[node], end = down.first[node + 1]; arc < end; arc++) {
            if (distance[down.other[arc]] + down.cost[arc] < limit) {
                return true;
            }
        }
        return false;
    }

    private void reach(int node, double cost, long from) {
        if (cost < distance[node]) {
            distance[node] = cost;
            origin[node] = from;
            pending[node >>> 6] |= 1L << node;
            pendingWords[node >>> 12] |= 1L << (node >>> 6);
        }
    }
}
