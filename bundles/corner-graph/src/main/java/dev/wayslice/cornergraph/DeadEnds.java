package dev.wayslice.cornergraph;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Point;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.BitGrid;
import java.util.Arrays;

/**
 * Walls up the dead ends of the small matrix for one search. A slice that is open on one side only, and holds neither
 * start nor goal, is of no use to a shortest route, which can pass along that side instead. Filling it may leave its
 * neighbour a dead end in turn, so that of a maze without loops only the solution remains, however wide it is drawn.
 */
public final class DeadEnds {
    private static final int FILTER_SIZE = 4096;
    private static final int STEPS_PER_CHECKPOINT = 1 << 16;

    private final Search search;
    private final long[] walls;
    private final long row;
    private final boolean slipsBetweenWalls;

    /** The step to the one open side, by the set of open sides: west, east, north and south from the lowest bit. */
    private final long[] exits;

    private final long[] ends;

    /** Rules out nearly every slice as an end, by the low bits of its place. */
    private final boolean[] mayBeEnd = new boolean[FILTER_SIZE];

    private long filled;

    private DeadEnds(Corners corners, Search search) {
        this.search = search;
        Cut cut = corners.cut();
        walls = cut.matrix().copyWords();
        row = cut.matrix().bitOf(0, 1) - cut.matrix().bitOf(0, 0);
        slipsBetweenWalls = corners.moves().cutting() == CornerCutting.ALWAYS;
        exits = new long[] {0, -1, 1, 0, -row, 0, 0, 0, row};
        ends = new long[search.goals().size() + 1];
        for (int i = 0; i < ends.length; i++) {
            Point end = i == 0 ? search.start() : search.goals().get(i - 1);
            ends[i] = cut.matrix()
                    .bitOf(cut.columns().sliceOf(end.x()), cut.rows().sliceOf(end.y()));
            mayBeEnd[(int) ends[i] & (FILTER_SIZE - 1)] = true;
        }
        Arrays.sort(ends);
    }

    /** Returns the corners of the map with its dead ends filled. The search's shortest routes are as short there. */
    public static Corners fill(Corners corners, Search search) {
        DeadEnds deadEnds = new DeadEnds(corners, search);
        BitGrid matrix = corners.cut().matrix();
        for (int y = 0; y < matrix.height(); y++) {
            deadEnds.fillRow((int) (matrix.bitOf(0, y) >>> 6), (int) (matrix.bitOf(matrix.width(), y) >>> 6));
        }
        if (deadEnds.filled == 0) {
            return corners;
        }
        return new Corners(corners.cut().withMatrix(matrix.withWords(deadEnds.walls)), corners.moves());
    }

    private void fillRow(int firstWord, int lastWord) {
        int stride = (int) (row >>> 6);
        for (int word = firstWord; word <= lastWord; word++) {
            long west = walls[word] << 1 | walls[word - 1] >>> 63;
            long east = walls[word] >>> 1 | walls[word + 1] << 63;
            long north = walls[word - stride];
            long south = walls[word + stride];
            long threeWalls = (west & east & (north | south)) | (north & south & (west | east));
            for (long dead = threeWalls & ~walls[word]; dead != 0; dead &= dead - 1) {
                fillFrom(64L * word + Long.numberOfTrailingZeros(dead));
            }
        }
    }

    private void fillFrom(long deadEnd) {
        long at = deadEnd;
        while (true) {
            int open = floor(at - 1) | floor(at + 1) << 1 | floor(at - row) << 2 | floor(at + row) << 3;
            if (open == 0 || (open & (open - 1)) != 0 || isEnd(at) || (slipsBetweenWalls && leaks(at, exits[open]))) {
                return;
            }
            walls[(int) (at >>> 6)] |= 1L << at;
            at += exits[open];
            if (++filled % STEPS_PER_CHECKPOINT == 0) {
                search.checkpoint();
            }
        }
    }

    /** Returns whether a diagonal step leads out at the back of a dead end. */
    private boolean leaks(long at, long exit) {
        long aside = Math.abs(exit) == 1 ? row : 1;
        return (floor(at - exit - aside) | floor(at - exit + aside)) != 0;
    }

    private boolean isEnd(long at) {
        return mayBeEnd[(int) at & (FILTER_SIZE - 1)] && Arrays.binarySearch(ends, at) >= 0;
    }

    private int floor(long at) {
        return (int) (~walls[(int) (at >>> 6)] >>> at) & 1;
    }
}
