package dev.wayslice.loader.text.common;

import dev.wayslice.api.BadFileException;
import dev.wayslice.text.TextLines;
import java.nio.file.Path;

/** The lines above and below a grid that are no part of it. They are skipped, and the reading says so. */
public final class TitleLines {
    /** A file with more lines of words than this before its first row is prose. */
    public static final int MOST = 10;

    private TitleLines() {}

    public static String note(int number, String line) {
        return "line " + number + ", " + TextLines.quote(line.strip()) + ", was skipped as a title";
    }

    /** Returns the note on a line that ends the grid. */
    public static String below(int number, String line) {
        return "the text from line " + number + " on, " + TextLines.quote(line.strip()) + ", was skipped";
    }

    public static BadFileException noGrid(Path file) {
        return new BadFileException(
                file,
                "it holds text but no grid; give a picture, a maze drawn in characters, a grid of numbers, a MovingAI"
                        + " .map or a ROS .yaml.");
    }

    public static BadFileException empty(Path file) {
        return new BadFileException(file, "it is empty; a map needs at least one row of cells.");
    }
}
