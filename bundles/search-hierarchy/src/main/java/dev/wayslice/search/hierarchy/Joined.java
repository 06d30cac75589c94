package dev.wayslice.search.hierarchy;

import dev.wayslice.cornergraph.Moves;
import java.util.Arrays;

/** The nodes that one end of a query is joined to. Only the leading ones, with a move onward, need a search. */
final class Joined {
    private int[] all = new int[16];
    private int[] leading = new int[16];
    private int size;
    private int leadingSize;

    void clear() {
        size = 0;
        leadingSize = 0;
    }

    void add(int node, int onward) {
        if (size == all.length) {
            all = Arrays.copyOf(all, 2 * size);
            leading = Arrays.copyOf(leading, 2 * size);
        }
        all[size++] = node;
        leading[leadingSize] = node << Byte.SIZE | onward;
        leadingSize += Integer.signum(onward);
    }

    int size() {
        return size;
    }

    int get(int index) {
        return all[index];
    }

    int leadingSize() {
        return leadingSize;
    }

    int leading(int index) {
        return leading[index] >>> Byte.SIZE;
    }

    /** Returns the moves by which a shortest route may go on from a leading node. */
    int onward(int index) {
        return leading[index] & Moves.ALL;
    }
}
