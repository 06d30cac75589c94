package dev.wayslice.loader.text.numbers;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Reading;
import dev.wayslice.loader.text.common.TitleLines;
import dev.wayslice.loader.text.common.ValueSyntax;
import dev.wayslice.loader.text.common.WallRows;
import dev.wayslice.text.TextLines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers rows of values, and decides once it has seen them all which are walls and which are costs. */
final class NumberGrid {
    private static final int MOST_LISTED = 8;

    /** Above this, the costs along a route could add up to infinity. */
    private static final double MAX_COST = 1e290;

    private final Path file;
    private final double[] wallValues;
    private final boolean[] wallValueFound;
    private final WallRows walls;

    /** Each row's values, or null for a row whose floor all costs 1. */
    private final List<double @Nullable []> terrain = new ArrayList<>();

    private final double[] distinct = new double[MOST_LISTED + 1];
    private int distinctCount;
    private double[] row = new double[64];
    private int length;
    private boolean zero;
    private boolean one;
    private boolean other;
    private boolean negative;
    private Reading reading = Reading.none();
    private String doubt = "";

    NumberGrid(Path file, List<Double> named) {
        this.file = file;
        this.walls = new WallRows(file);
        this.wallValues = new double[named.size()];
        this.wallValueFound = new boolean[named.size()];
        for (int i = 0; i < wallValues.length; i++) {
            wallValues[i] = named.get(i);
        }
    }

    void note(String note) {
        reading = reading.withNote(note);
    }

    /** Notes something that may also be why the grid turns out to be ambiguous. */
    void doubt(String note) {
        note(note);
        doubt = " (" + note + ")";
    }

    /** Takes the next value of a row. */
    void add(double value, int line, int column) throws BadFileException {
        if (value > MAX_COST && Double.isFinite(value) && !isNamedWall(value)) {
            throw new BadFileException(
                    file, line, column, "the cost is over the limit of " + MAX_COST + "; write inf for a wall.");
        }
        if (length == row.length) {
            WallRows.checkSize(file, length, 1);
            row = Arrays.copyOf(row, Math.min(2 * length, Grid.MAX_SIDE + 1));
        }
        row[length++] = value;
    }

    /** Ends a row at a place in the file; a column of 0 stands for the first value that is missing or spare. */
    void endRow(int line, int column) throws BadFileException {
        if (walls.height() > 0 && length != walls.width()) {
            throw new BadFileException(
                    file,
                    line,
                    column > 0 ? column : Math.min(length, walls.width()) + 1,
                    "the row has " + length + (length == 1 ? " value" : " values") + ", but the first has "
                            + walls.width() + "; give every row the same number.");
        }
        long[] words = walls.add(length);
        boolean costs = false;
        for (int x = 0; x < length; x++) {
            if (isWall(row[x])) {
                words[x >>> 6] |= 1L << x;
                row[x] = 1;
            } else if (row[x] == 0) {
                row[x] = 1;
            }
            costs |= row[x] != 1;
        }
        terrain.add(costs && !isAmbiguous() ? Arrays.copyOf(row, length) : null);
        length = 0;
    }

    /** Without named walls a 0 is set down as a wall for now: it can only be the floor of a grid of 0 and 1. */
    private boolean isWall(double value) {
        zero |= value == 0;
        one |= value == 1;
        if (value != 0 && value != 1) {
            other = true;
            remember(value);
        }
        if (wallValues.length == 0 ? value == 0 : isNamedWall(value)) {
            return true;
        }
        boolean closed = value < 0 || value == Double.POSITIVE_INFINITY;
        negative |= closed;
        return closed;
    }

    private boolean isNamedWall(double value) {
        boolean named = false;
        for (int i = 0; i < wallValues.length; i++) {
            wallValueFound[i] |= value == wallValues[i];
            named |= value == wallValues[i];
        }
        return named;
    }

    private void remember(double value) {
        for (int i = 0; i < distinctCount; i++) {
            if (distinct[i] == value) {
                return;
            }
        }
        if (distinctCount < distinct.length) {
            distinct[distinctCount++] = value;
        }
    }

    private boolean isAmbiguous() {
        return wallValues.length == 0 && zero && other;
    }

    Grid toGrid() throws BadFileException {
        if (walls.width() == 0) {
            throw TitleLines.empty(file);
        }
        if (isAmbiguous()) {
            throw new BadFileException(
                    file,
                    Message.of(
                            "it holds 0 among other values (" + valuesFound() + "), so it is ambiguous which are walls"
                                    + doubt + "; name each with ",
                            Option.WALL_VALUES,
                            ", such as ",
                            Option.WALL_VALUES.with("0", "List.of(0.0)"),
                            "."));
        }
        boolean onesAreWalls = wallValues.length == 0 && zero;
        GridBuilder grid = walls.toGrid(walls.width(), onesAreWalls);
        for (int y = 0; y < terrain.size(); y++) {
            TextLines.stopIfInterrupted();
            double[] costs = terrain.set(y, null);
            for (int x = 0; costs != null && x < costs.length; x++) {
                if (costs[x] != 1) {
                    grid.cost(x, y, costs[x]);
                }
            }
        }
        if (onesAreWalls) {
            note("cells holding 1 were read as walls");
            reading = reading.withWallHint(
                    Message.of("if 0 is the wall, give ", Option.WALL_VALUES.with("0", "List.of(0.0)")));
        } else {
            noteCosts();
        }
        return grid.reading(reading).build();
    }

    private void noteCosts() {
        if (wallValues.length == 0) {
            note("each value was read as the cost of entering its cell, and negatives and inf as walls");
            return;
        }
        List<String> named = new ArrayList<>();
        for (double value : wallValues) {
            named.add(ValueSyntax.text(value));
        }
        note("cells holding " + String.join(" or ", named) + (negative ? ", a negative or inf" : "")
                + " were read as walls, and the other values as costs"
                + (zero && !named.contains("0") ? ", with 0 costing 1" : ""));
        for (int i = 0; i < wallValues.length; i++) {
            if (!wallValueFound[i]) {
                note("no cell holds the wall value " + named.get(i));
            }
        }
    }

    private String valuesFound() {
        int listed = Math.min(distinctCount, MOST_LISTED);
        double[] values = Arrays.copyOf(distinct, listed + (one ? 2 : 1));
        values[values.length - 1] = one ? 1 : 0;
        Arrays.sort(values);
        List<String> texts = new ArrayList<>();
        for (double value : values) {
            texts.add(ValueSyntax.text(value));
        }
        return String.join(", ", texts) + (distinctCount > MOST_LISTED ? " and more" : "");
    }
}
