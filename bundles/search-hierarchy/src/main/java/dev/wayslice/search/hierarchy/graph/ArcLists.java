package dev.wayslice.search.hierarchy.graph;

import java.util.Arrays;

/**
 * The arcs that leave each node, or those that enter it, while contraction changes them. A node's arcs lie in one row
 * of longs, {@link #STRIDE} to an arc, so that a scan follows a single pointer.
 */
public final class ArcLists {
    public static final int STRIDE = 3;

    private static final long[] NONE = {};

    private final long[][] rows;
    private final int[] ends;

    ArcLists(int nodes) {
        rows = new long[nodes][];
        ends = new int[nodes];
        Arrays.fill(rows, NONE);
    }

    /** Returns the node at an arc's other end. */
    public static int other(long[] row, int at) {
        return (int) row[at];
    }

    public static double cost(long[] row, int at) {
        return Double.longBitsToDouble(row[at + 1]);
    }

    /** Returns the path from the row's node to the other end, which it stores if it was still in two halves. */
    public static int path(long[] row, int at, ArcShapes paths) {
        int path = paths.join((int) (row[at + 2] >>> Integer.SIZE), (int) row[at + 2]);
        row[at + 2] = path;
        return path;
    }

    public long[] row(int node) {
        return rows[node];
    }

    /** Returns the offset past a node's last arc. */
    public int end(int node) {
        return ends[node];
    }

    public int degree(int node) {
        return ends[node] / STRIDE;
    }

    /** Adds an arc, or lowers the cost of the one that is there. The halves lead from the node to the other end. */
    public void put(int node, int other, double cost, int firstHalf, int secondHalf) {
        int at = find(node, other);
        if (at == ends[node] || cost < cost(rows[node], at)) {
            write(node, at, other, cost, firstHalf, secondHalf);
        }
    }

    /** Adds an arc that is known to be new. */
    void append(int node, int other, double cost, int path) {
        write(node, ends[node], other, cost, ArcShapes.EMPTY, path);
    }

    private void write(int node, int at, int other, double cost, int firstHalf, int secondHalf) {
        if (at == rows[node].length) {
            rows[node] = Arrays.copyOf(rows[node], at + STRIDE * (2 + at / (2 * STRIDE)));
        }
        ends[node] = Math.max(ends[node], at + STRIDE);
        long[] row = rows[node];
        row[at] = other;
        row[at + 1] = Double.doubleToRawLongBits(cost);
        row[at + 2] = (long) firstHalf << Integer.SIZE | secondHalf;
    }

    /** Removes an arc that is there; the owner's last arc takes its place. */
    public void remove(int owner, int end) {
        int at = find(owner, end);
        ends[owner] -= STRIDE;
        System.arraycopy(rows[owner], ends[owner], rows[owner], at, STRIDE);
    }

    private int find(int node, int other) {
        long[] row = rows[node];
        int at = 0;
        while (at < ends[node] && other(row, at) != other) {
            at += STRIDE;
        }
        return at;
    }
}
