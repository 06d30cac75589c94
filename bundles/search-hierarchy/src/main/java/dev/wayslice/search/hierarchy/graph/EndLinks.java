package dev.wayslice.search.hierarchy.graph;

import dev.wayslice.cornergraph.MoveRules;
import java.util.Arrays;

/** The nodes that one end of a query is joined to. Only the leading ones, with a move onward, need a search. */
public final class EndLinks {
    private int[] all = new int[16];
    private int[] leading = new int[16];
    private int size;
    private int leadingSize;

    public void clear() {
        size = 0;
        leadingSize = 0;
    }

    public void add(int node, int onward) {
        if (size == all.length) {
            all = Arrays.copyOf(all, 2 * size);
            leading = Arrays.copyOf(leading, 2 * size);
        }
        all[size++] = node;
        leading[leadingSize] = node << Byte.SIZE | onward;
        leadingSize += Integer.signum(onward);
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return all[index];
    }

    public int leadingSize() {
        return leadingSize;
    }

    public int leading(int index) {
        return leading[index] >>> Byte.SIZE;
    }

    /** Returns the moves by which a shortest route may go on from a leading node. */
    public int onward(int index) {
        return leading[index] & MoveRules.ALL;
    }
}
