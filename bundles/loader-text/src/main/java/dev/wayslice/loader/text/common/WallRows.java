package dev.wayslice.loader.text.common;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Gathers walls row by row, a bit to a cell, for a map whose size is known only at the end of its file. */
public final class WallRows {
    /** At this height the rest is counted, since a narrow map would fill the heap before it reached the limit. */
    public static final int COUNTED_FROM = 500_000;

    private final Path file;
    private final boolean bracketed;
    private final List<long[]> rows = new ArrayList<>();
    private int width;

    public WallRows(Path file, boolean bracketed) {
        this.file = file;
        this.bracketed = bracketed;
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
    public long[] add(int length) throws IOException {
        width = Math.max(width, length);
        checkSize(file, width, rows.size() == COUNTED_FROM ? rowsIn(file, bracketed) : rows.size() + 1L);
        long[] words = new long[(length + 63) >>> 6];
        rows.add(words);
        return words;
    }

    /** Counts the closing brackets, or else the line ends, that follow a cell. */
    public static long rowsIn(Path file, boolean bracketed) throws IOException {
        long count = 0;
        boolean cell = false;
        char[] buffer = new char[1 << 14];
        try (Reader text = TextLines.decode(Files.newInputStream(file))) {
            for (int length = text.read(buffer); length > 0; length = text.read(buffer)) {
                TextLines.stopIfInterrupted();
                for (int i = 0; i < length; i++) {
                    boolean end = (bracketed ? "]}" : "\n\r").indexOf(buffer[i]) >= 0;
                    count += end && cell ? 1 : 0;
                    cell = !end && (cell || (bracketed ? Numbers.isDigit(buffer[i]) : buffer[i] > ' '));
                }
            }
        }
        return count + (cell ? 1 : 0);
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.size();
    }

    /** Returns the rows; inverted, walls and floor swap. */
    public GridBuilder toGrid(boolean inverted) {
        GridBuilder grid = Grid.builder(width, rows.size());
        for (int y = 0; y < rows.size(); y++) {
            long[] words = rows.get(y);
            for (int i = 0; inverted && i < words.length; i++) {
                words[i] = ~words[i];
            }
            grid.walls(y, words, 0);
        }
        return grid;
    }
}
