package dev.wayslice.loader.text.common;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers walls row by row, a bit to a cell, for a map whose size is known only at the end of its file. */
public final class WallRows {
    private final Path file;
    private final List<long[]> rows = new ArrayList<>();
    private int width;

    public WallRows(Path file) {
        this.file = file;
    }

    /** Refuses a size that is over the limits. */
    public static void checkSize(Path file, long width, long height) throws BadFileException {
        if (width > Grid.MAX_SIDE || height > Grid.MAX_SIDE || width * height > Grid.MAX_CELLS) {
            throw new BadFileException(
                    file,
                    "a map of at least " + width + " x " + height + " is over the limit of " + Grid.MAX_CELLS
                            + " cells and " + Grid.MAX_SIDE + " a side; crop it or scale it down.");
        }
    }

    /** Adds a row of floor and returns its words, laid out as by {@link Grid#copyWalls}, for the walls to be set in. */
    public long[] add(int length) throws BadFileException {
        width = Math.max(width, length);
        checkSize(file, width, rows.size() + 1L);
        long[] words = new long[(length + 63) >>> 6];
        rows.add(words);
        return words;
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.size();
    }

    /** Returns the first columns of the rows, with short rows ending in floor; inverted, walls and floor swap. */
    public GridBuilder toGrid(int columns, boolean inverted) {
        GridBuilder grid = Grid.builder(columns, rows.size());
        for (int y = 0; y < rows.size(); y++) {
            long[] words = Arrays.copyOf(rows.get(y), (columns + 63) >>> 6);
            for (int i = 0; inverted && i < words.length; i++) {
                words[i] = ~words[i];
            }
            grid.walls(y, words, 0);
        }
        return grid;
    }
}
