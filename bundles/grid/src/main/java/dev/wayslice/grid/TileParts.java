package dev.wayslice.grid;

import dev.wayslice.api.Grid;
import java.util.Arrays;

/** The connected parts of the floor within one tile of 64 by 64 cells, and where each touches the tile's edges. */
final class TileParts {
    static final int SIDE = 64;

    // The edges, such that {@code edge ^ 1} is the opposite one.
    static final int TOP = 0;
    static final int BOTTOM = 1;
    static final int LEFT = 2;
    static final int RIGHT = 3;
    static final int EDGES = 4;

    /** By part, the number of its region in the search that {@link #stamp} names, or 0. */
    final int[] regions;

    long stamp = -1;

    /** For each row, a bit for the first cell of each run of floor. This and the next two are empty with one part. */
    private final long[] runStarts;

    private final char[] runsBefore;
    private final char[] partOfRun;
    private final int[] cells;

    /** For each part, and first for all together, the floor along each edge. */
    private final long[] edges;

    /**
     * Finds the parts of a tile.
     *
     * @param slips whether cells that touch only at a corner are joined
     */
    TileParts(Grid grid, int column, int row, boolean slips) {
        long[] floor = new long[SIDE];
        long[] starts = new long[SIDE];
        char[] before = new char[SIDE];
        long inside = -1L >>> -Math.min(SIDE, grid.width() - (SIDE * column));
        int runs = 0;
        for (int y = 0; y < Math.min(SIDE, grid.height() - (SIDE * row)); y++) {
            floor[y] = ~grid.wallWord(column, (SIDE * row) + y) & inside;
            starts[y] = floor[y] & ~(floor[y] << 1);
            before[y] = (char) runs;
            runs += Long.bitCount(starts[y]);
        }
        char[] parents = new char[runs];
        for (int y = 0, run = 0; y < SIDE; y++) {
            for (long rest = floor[y]; rest != 0; rest ^= firstRun(rest), run++) {
                parents[run] = (char) run;
                long above = y == 0 ? 0 : floor[y - 1] & widened(firstRun(rest), slips);
                for (; above != 0; above ^= firstRun(above)) {
                    join(parents, run, runAt(starts, before, Long.numberOfTrailingZeros(above), y - 1));
                }
            }
        }
        // A parent precedes its child, so one pass can turn parents into part numbers in place.
        int parts = 0;
        for (int run = 0; run < runs; run++) {
            parents[run] = parents[run] == run ? (char) parts++ : parents[parents[run]];
        }
        regions = new int[parts];
        cells = new int[parts];
        edges = new long[EDGES * (parts + 1)];
        measure(floor, parents);
        runStarts = parts > 1 ? starts : new long[0];
        runsBefore = parts > 1 ? before : new char[0];
        partOfRun = parts > 1 ? parents : new char[0];
    }

    private void measure(long[] floor, char[] parts) {
        for (int y = 0, run = 0; y < SIDE; y++) {
            for (long rest = floor[y]; rest != 0; rest ^= firstRun(rest), run++) {
                long bits = firstRun(rest);
                int first = EDGES * (parts[run] + 1);
                cells[parts[run]] += Long.bitCount(bits);
                edges[first + TOP] |= y == 0 ? bits : 0;
                edges[first + BOTTOM] |= y == SIDE - 1 ? bits : 0;
                edges[first + LEFT] |= (bits & 1) << y;
                edges[first + RIGHT] |= (bits >>> (SIDE - 1)) << y;
            }
        }
        for (int at = EDGES; at < edges.length; at++) {
            edges[at % EDGES] |= edges[at];
        }
    }

    private static long firstRun(long bits) {
        return bits & ~(bits + Long.lowestOneBit(bits));
    }

    /** Returns the cells of the next row that some cells of a row touch. */
    static long widened(long bits, boolean slips) {
        return slips ? bits | (bits << 1) | (bits >>> 1) : bits;
    }

    private static int runAt(long[] starts, char[] before, int x, int y) {
        return before[y] + Long.bitCount(starts[y] & (-1L >>> ~x)) - 1;
    }

    private static void join(char[] parents, int run, int otherRun) {
        int one = root(parents, run);
        int other = root(parents, otherRun);
        parents[Math.max(one, other)] = (char) Math.min(one, other);
    }

    private static int root(char[] parents, int run) {
        int at = run;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Returns the part of a floor cell, given within the tile. */
    int partAt(int x, int y) {
        return partOfRun.length == 0 ? 0 : partOfRun[runAt(runStarts, runsBefore, x, y)];
    }

    /** Returns the part of a floor cell, given by its place along an edge. */
    int partOnEdge(int edge, int along) {
        int across = (edge & 1) * (SIDE - 1);
        return edge < LEFT ? partAt(along, across) : partAt(across, along);
    }

    long floorOn(int edge) {
        return edges[edge];
    }

    long floorOn(int edge, int part) {
        return edges[(EDGES * (part + 1)) + edge];
    }

    int cells(int part) {
        return cells[part];
    }

    /** Forgets the regions, unless they are those of the given search. */
    void renew(long current) {
        if (stamp != current) {
            stamp = current;
            Arrays.fill(regions, 0);
        }
    }

    long bytes() {
        return 192 + (10L * runStarts.length) + (2L * partOfRun.length) + (40L * cells.length);
    }
}
