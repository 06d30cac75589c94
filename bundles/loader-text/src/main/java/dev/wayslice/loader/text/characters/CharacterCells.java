package dev.wayslice.loader.text.characters;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.api.Reading;
import dev.wayslice.loader.text.common.MapSymbol;
import dev.wayslice.loader.text.common.Perimeter;
import dev.wayslice.loader.text.common.WallOpenings;
import dev.wayslice.loader.text.common.WallRows;
import dev.wayslice.text.TextLines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turns rows of characters into walls and ends. */
final class CharacterCells {
    private static final int MOST_MARKS = 20;

    private final WallRows rows;
    private final List<Point> starts = new ArrayList<>();
    private final List<Point> goals = new ArrayList<>();

    // How far all that is not a space reaches.
    private int right;
    private int top = -1;
    private int bottom;

    // The rectangle round the walls and dots. Outside it there are only spaces and the ends.
    private int bodyLeft = Integer.MAX_VALUE;
    private int bodyRight;
    private int bodyTop = -1;
    private int bodyBottom;

    private int shortest = Integer.MAX_VALUE;
    private boolean dots;
    private boolean innerSpaces;
    private boolean oddColumnsDrawn;
    private int wallsInTopRow;

    CharacterCells(Path file) {
        rows = new WallRows(file);
    }

    void add(String row, TextLines lines) throws BadFileException {
        int y = rows.height();
        long[] walls = rows.add(row.length());
        int first = 0;
        int last = row.length() - 1;
        while (last >= 0 && MapSymbol.of(row.charAt(last)) == MapSymbol.SPACE) {
            last--;
        }
        while (first < last && MapSymbol.of(row.charAt(first)) == MapSymbol.SPACE) {
            first++;
        }
        for (int x = first; x <= last; x++) {
            MapSymbol letter = MapSymbol.of(row.charAt(x));
            if (letter == MapSymbol.WALL || letter == MapSymbol.DOT) {
                growBody(x, y);
            }
            switch (letter) {
                case WALL -> walls[x >>> 6] |= 1L << x;
                case DOT -> dots = true;
                case SPACE -> innerSpaces = true;
                case START -> mark(starts, x, y);
                case GOAL -> mark(goals, x, y);
                case UNKNOWN -> throw lines.fault(x + 1, unknown(row, x));
            }
        }
        shortest = Math.min(shortest, row.length());
        if (last >= 0) {
            measure(row, y, first, last, walls);
        }
    }

    private void growBody(int x, int y) {
        bodyLeft = Math.min(bodyLeft, x);
        bodyRight = Math.max(bodyRight, x);
        bodyTop = bodyTop < 0 ? y : bodyTop;
        bodyBottom = y;
    }

    private void measure(String row, int y, int first, int last, long[] walls) {
        for (int x = 1; !oddColumnsDrawn && x <= last; x += 2) {
            oddColumnsDrawn = row.charAt(x) != ' ';
        }
        if (top < 0) {
            top = y;
            for (long word : walls) {
                wallsInTopRow += Long.bitCount(word);
            }
        }
        innerSpaces |= first > 0;
        right = Math.max(right, last);
        bottom = y;
    }

    private static void mark(List<Point> marks, int x, int y) {
        if (marks.size() < MOST_MARKS) {
            marks.add(new Point(x, y));
        }
    }

    private static String unknown(String row, int x) {
        return switch (row.charAt(x)) {
            case '\t' -> "a tab stands for no fixed number of cells; replace the tabs with spaces.";
            case '\ufffd' -> "this character is not UTF-8; save the file as UTF-8.";
            default ->
                TextLines.quote(Character.toString(row.codePointAt(x))) + " stands for no cell; " + MapSymbol.HELP
                        + ".";
        };
    }

    /** Every other column being blank is no accident where floor has its own letter, or the top wall is dotted. */
    boolean isSpacedOut() {
        boolean dottedWall = wallsInTopRow >= 3 && wallsInTopRow >= right / 2 - 1 && bottom - top >= 2;
        return !oddColumnsDrawn && right >= 2 && bottom > top && (dots || dottedWall);
    }

    Grid toGrid(Reading above, LoadOptions options) {
        Reading reading = above;
        int width = rows.width();
        if (dots && !innerSpaces && width > right + 1) {
            // As floor, spaces that nobody can see would open a lane down the right side.
            width = right + 1;
            reading = reading.withNote("spaces after the last column were ignored, since . is the floor");
        }
        if (dots && shortest < width) {
            reading = reading.withNote("lines shorter than " + width + " characters were filled up with floor");
        }
        GridBuilder grid = rows.toGrid(width, false);
        grid.start(starts.size() == 1 ? starts.get(0) : null);
        grid.goal(goals.size() == 1 ? goals.get(0) : null);
        boolean rivals = starts.size() > 1 || goals.size() > 1;
        Grid drawn = grid.reading(rivals ? withRivalMarks(reading) : reading).build();
        if (bodyTop < 0) {
            return drawn;
        }
        Perimeter ring = new Perimeter(drawn, new Point(bodyLeft, bodyTop), new Point(bodyRight, bodyBottom));
        Grid ended = rivals ? drawn : WallOpenings.asEnds(drawn, ring, options);
        List<Point> marks = new ArrayList<>(starts);
        marks.addAll(goals);
        return options.isOutside() ? ended : new MazeMargin(ended, ring, marks, options).fenced();
    }

    private Reading withRivalMarks(Reading plain) {
        Reading reading = plain;
        List<Point> rivals = new ArrayList<>();
        if (starts.size() > 1) {
            rivals.addAll(starts);
            reading = reading.withNote("more than one S is marked, so none was taken as the start");
        }
        if (goals.size() > 1) {
            rivals.addAll(goals);
            reading = reading.withNote("more than one G or E is marked, so none was taken as the goal");
        }
        return reading.withCandidateEnds(rivals);
    }
}
