package dev.wayslice.cornergraph;

import dev.wayslice.grid.BitGrid;

/** How many slices the {@link Cut} of a changing map has along one side, from how much each line differs from the last. */
final class SliceCounts {
    /** By line, the number of cells that differ from the line before. */
    private final int[] differences;

    private int slices = 1;

    /** Counts the slices of a grid's rows. */
    SliceCounts(BitGrid walls) {
        differences = new int[walls.height()];
        for (int y = 1; y < walls.height(); y++) {
            int cells = 0;
            for (int index = 0; 64 * index < walls.width(); index++) {
                cells += Long.bitCount(walls.word(index, y) ^ walls.word(index, y - 1));
            }
            add(y, cells);
        }
    }

    /** Notes that more cells, or fewer, differ between a line and the one before it. The map's border does not count. */
    void add(int line, int cells) {
        if (line > 0 && line < differences.length) {
            slices -= Integer.signum(differences[line]);
            differences[line] += cells;
            slices += Integer.signum(differences[line]);
        }
    }

    int slices() {
        return slices;
    }
}
