package dev.wayslice.cornergraph;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.grid.BitGrid;

/** Tests lines for {@link LineOfSight}, a row of slices at a time, or a band of rows where that is all clear. Immutable. */
final class ShallowLines {
    private static final int BAND = 8;

    /** After a band with a wall in it, this many rows are taken one by one. */
    private static final int PAUSE = 4;

    private final BitGrid walls;

    /** Each row holds the walls of the band of rows that begins with it. */
    private final BitGrid bands;

    private final Axis along;
    private final Axis across;
    private final CornerCutting cutting;

    ShallowLines(BitGrid walls, Axis along, Axis across, CornerCutting cutting) {
        this.walls = walls;
        this.along = along;
        this.across = across;
        this.cutting = cutting;
        long[] words = walls.copyWords();
        int stride = (int) ((walls.bitOf(0, 1) - walls.bitOf(0, 0)) / Long.SIZE);
        for (int rows = 1; rows < BAND; rows *= 2) {
            for (int at = rows * stride; at < words.length; at++) {
                words[at - rows * stride] |= words[at];
            }
        }
        bands = walls.withWords(words);
    }

    boolean isClear(int x, int y, int toX, int toY) {
        int step = toY > y ? 1 : -1;
        long rise = Math.abs(toY - y);
        long run = (long) toX - x;
        int entered = along.sliceOf(x);
        int row = across.sliceOf(y);
        int lastRow = across.sliceOf(toY);
        for (int pause = 1; row != lastRow; pause--) {
            boolean leaps = pause <= 0 && Math.abs(lastRow - row) >= BAND;
            int endRow = leaps ? row + step * (BAND - 1) : row;
            // Where the line leaves that row of slices, from the map's left edge, in 1 / (2 * rise) of a cell.
            long rowsGone = step > 0 ? across.last(endRow) - y : y - across.first(endRow);
            long crossing = (2L * x + 1) * rise + run * (2 * rowsGone + 1);
            // At the sizes that a map may have, this truncates just as the far slower division of longs does.
            int cell = (int) (crossing / (2.0 * rise));
            int leaves = along.sliceOf(cell);
            int enters = leaves;
            boolean squeezed = false;
            if (crossing == 2 * rise * cell) {
                leaves = along.sliceOf(run > 0 ? cell - 1 : cell);
                enters = along.sliceOf(run > 0 ? cell : cell - 1);
                squeezed = !cutting.allows(walls.isWall(enters, endRow), walls.isWall(leaves, endRow + step));
            }
            if (!squeezed && !hasWall(leaps ? bands : walls, Math.min(row, endRow), entered, leaves)) {
                entered = enters;
                row = endRow + step;
            } else if (leaps) {
                pause = PAUSE + 1;
            } else {
                return false;
            }
        }
        return !hasWall(walls, lastRow, entered, along.sliceOf(toX));
    }

    private static boolean hasWall(BitGrid bits, int row, int one, int other) {
        int first = Math.min(one, other);
        int last = Math.max(one, other);
        if (last - first < Long.SIZE) {
            return bits.window(first, row) << ~(last - first) != 0;
        }
        return bits.nextWall(first, row) <= last;
    }
}
