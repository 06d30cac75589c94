package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Reading;
import dev.wayslice.text.TextLines;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Set;

/**
 * Turns rows of values into walls and costs, by the rules of a grid of numbers. No-data and NaN are walls too. The
 * rows are not kept, so a raster takes no more memory than its map.
 */
final class CostRaster {
    static final Set<LoadOptions.Key> OPTIONS =
            Set.of(LoadOptions.Key.WALL_VALUES, LoadOptions.Key.COST_TABLE, LoadOptions.Key.GREYS_AS_COSTS);

    /** Above this, the costs along a route could add up to infinity. */
    private static final double MAX_COST = 1e290;

    /** No-data above this is the greatest float, which a header often gives to fewer digits than the cells have. */
    private static final double HUGE = 1e38;

    private static final double SIX_DIGITS = 1e-5;

    private static final double WALL = Double.POSITIVE_INFINITY;

    private final Path file;
    private final int width;
    private final int height;
    private final GridBuilder grid;
    private final NamedValues named;
    private final double noData;

    /** The cells that hold a 0 which no option explains. They are the floor if all else is 1, and ambiguous if not. */
    private final BitSet zeros = new BitSet();

    private boolean zeroCostsOne;
    private boolean missing;
    private double other = Double.NaN;

    /**
     * Starts a map, once the caller has checked that the file can hold one of this size.
     *
     * @param noData the value that stands for a missing cell, or NaN
     * @param single whether the values are 32-bit floats, which 0.1 as it is typed would not match
     */
    CostRaster(Path file, int width, int height, double noData, boolean single, LoadOptions options)
            throws BadFileException {
        this.file = file;
        this.width = width;
        this.height = height;
        this.noData = single ? (float) noData : noData;
        this.named = new NamedValues(file, options, single);
        this.grid = Grid.builder(width, height);
    }

    /** Takes a row, and overwrites its values. */
    void add(int y, double[] values) throws BadFileException {
        TextLines.stopIfInterrupted();
        for (int x = 0; x < width; x++) {
            double cost = named.costOf(values[x]);
            values[x] = cost > 0 ? cost : plainCost(values[x], x, y);
        }
        if (!zeros.isEmpty() && (!Double.isNaN(other) || named.hasCosts())) {
            throw ambiguous();
        }
        grid.costs(y, values, 0);
    }

    private double plainCost(double value, int x, int y) throws BadFileException {
        if (isNoData(value)) {
            missing = true;
            return WALL;
        }
        if (value == 0) {
            if (named.hasWalls()) {
                zeroCostsOne = true;
            } else {
                zeros.set(y * width + x);
            }
            return 1;
        }
        if (value > MAX_COST && value != WALL) {
            throw new BadFileException(
                    file,
                    Message.of(
                            "the cost at " + x + "," + y + " is over the limit of " + MAX_COST + "; name it with ",
                            Option.WALL_VALUES,
                            " if it is a wall."));
        }
        if (value != 1) {
            other = value;
        }
        return value < 0 ? WALL : value;
    }

    private boolean isNoData(double value) {
        return value == noData || Double.isNaN(value) || (noData > HUGE && Math.abs(value / noData - 1) < SIX_DIGITS);
    }

    private BadFileException ambiguous() {
        String example = Double.isNaN(other) ? "" : " such as " + NamedValues.text(other);
        return new BadFileException(
                file,
                Message.of(
                        "it holds 0 among other values" + example
                                + ", so it is ambiguous which are walls; name each with ",
                        Option.WALL_VALUES,
                        ", such as ",
                        Option.WALL_VALUES.with("0", "List.of(0.0)"),
                        ", or give 0 a cost with ",
                        Option.COST_TABLE.with("0=1", "Map.of(\"0\", 1.0)"),
                        "."));
    }

    /** Returns the map with its reading, to which a loader may add a frame. */
    GridBuilder finish(Reading soFar) {
        Reading reading = soFar;
        if (zeros.isEmpty()) {
            reading = reading.withNote(
                    "each value was read as the cost of entering its cell, and negatives and inf as walls"
                            + (zeroCostsOne ? ", with 0 costing 1" : ""));
        } else {
            blockAllButZeros();
            reading = reading.withNote("cells holding 1 were read as walls")
                    .withWallHint(Message.of("if 0 is the wall, give ", Option.WALL_VALUES.with("0", "List.of(0.0)")));
        }
        if (missing) {
            reading = reading.withNote("cells with no data were read as walls");
        }
        return grid.reading(named.describe(reading));
    }

    private void blockAllButZeros() {
        long[] walls = new long[(width + 63) >>> 6];
        for (int y = 0; y < height; y++) {
            long[] floor = zeros.get(y * width, (y + 1) * width).toLongArray();
            for (int word = 0; word < walls.length; word++) {
                walls[word] = word < floor.length ? ~floor[word] : -1L;
            }
            grid.walls(y, walls, 0);
        }
    }
}
