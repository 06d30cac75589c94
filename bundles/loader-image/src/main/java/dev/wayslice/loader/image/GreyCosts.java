package dev.wayslice.loader.image;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.Reading;
import dev.wayslice.loader.image.decode.StoredPixels;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Reads a picture's greys as a grid of numbers, by the rules of the grids in text. A transparent pixel is a wall. */
final class GreyCosts {
    private static final int GREYS = 1 << 16;
    private static final double WALL = Double.POSITIVE_INFINITY;
    private static final int MOST_LISTED = 8;

    private final Path file;
    private final StoredPixels pixels;
    private final LoadOptions options;
    private final BitSet found = new BitSet(GREYS);
    private final double[] costOfGrey = new double[GREYS];
    private Reading reading = Reading.none();

    GreyCosts(Path file, StoredPixels pixels, LoadOptions options) {
        this.file = file;
        this.pixels = pixels;
        this.options = options;
    }

    Grid toGrid() throws BadFileException {
        int[] greys = new int[pixels.width()];
        boolean anyTransparent = findGreys(greys);
        chooseCosts();
        if (anyTransparent) {
            reading = reading.withNote("transparent pixels were read as walls");
        }
        GridBuilder grid = Grid.builder(pixels.width(), pixels.height());
        double[] costs = new double[greys.length];
        for (int y = 0; y < pixels.height(); y++) {
            LoadInterrupts.check();
            pixels.copyGreys(y, greys);
            for (int x = 0; x < greys.length; x++) {
                costs[x] = greys[x] == StoredPixels.TRANSPARENT ? WALL : costOfGrey[greys[x]];
            }
            grid.costs(y, costs, 0);
        }
        return grid.reading(reading).build();
    }

    /** Finds which greys occur, and returns whether any pixel is transparent. */
    private boolean findGreys(int[] greys) throws BadFileException {
        boolean anyTransparent = false;
        for (int y = 0; y < pixels.height(); y++) {
            LoadInterrupts.check();
            pixels.copyGreys(y, greys);
            for (int x = 0; x < greys.length; x++) {
                if (greys[x] == StoredPixels.COLOURED) {
                    throw refusal(
                            Option.GREYS_AS_COSTS,
                            " needs greys, but the pixel ",
                            new Point(x, y),
                            " is coloured; save the picture in greyscale.");
                } else if (greys[x] == StoredPixels.TRANSPARENT) {
                    anyTransparent = true;
                } else {
                    found.set(greys[x]);
                }
            }
        }
        return anyTransparent;
    }

    private void chooseCosts() throws BadFileException {
        for (int grey = 0; grey < GREYS; grey++) {
            costOfGrey[grey] = Math.max(1, grey);
        }
        boolean zeroIsFree = found.get(0);
        for (Map.Entry<String, Double> entry : options.costTable().entrySet()) {
            int grey = namedGrey(parse(entry.getKey()), Option.COST_TABLE);
            costOfGrey[grey] = entry.getValue();
            zeroIsFree &= grey != 0;
        }
        List<Integer> walls = new ArrayList<>();
        for (double value : options.wallValues()) {
            int grey = namedGrey(value, Option.WALL_VALUES);
            if (options.costTable().keySet().stream().anyMatch(key -> parse(key) == grey)) {
                throw refusal(
                        "the grey " + grey + " is named by both ",
                        Option.WALL_VALUES,
                        " and ",
                        Option.COST_TABLE,
                        "; leave one out.");
            }
            costOfGrey[grey] = WALL;
            zeroIsFree &= grey != 0;
            walls.add(grey);
        }
        if (!walls.isEmpty()) {
            reading = reading.withNote("greys of " + Message.join(" or ", walls)
                    + " were read as walls, and the others as costs" + (zeroIsFree ? ", with 0 costing 1" : ""));
        } else if (!zeroIsFree) {
            reading = reading.withNote("each grey was read as the cost of entering its cell");
        } else if (found.length() <= 2 && options.costTable().isEmpty()) {
            costOfGrey[1] = WALL;
            reading = reading.withNote("greys of 1 were read as walls")
                    .withWallHint(Message.of("if 0 is the wall, give ", Option.WALL_VALUES.with("0", "List.of(0.0)")));
        } else {
            throw ambiguous();
        }
    }

    private static double parse(String value) {
        try {
            return Double.parseDouble(value);
        } catch (NumberFormatException noNumber) {
            return Double.NaN;
        }
    }

    private int namedGrey(double value, Option option) throws BadFileException {
        if (value < 0 || value >= GREYS || value != Math.rint(value)) {
            throw refusal(option, " names no grey; give a whole number from 0 to " + (GREYS - 1) + ".");
        }
        if (!found.get((int) value)) {
            reading = reading.withNote(Message.of("no pixel has the grey " + (int) value + " of ", option));
        }
        return (int) value;
    }

    private BadFileException ambiguous() {
        return refusal(
                "it holds 0 among other greys (",
                Message.join(", ", found.stream().limit(MOST_LISTED).boxed().toList()),
                found.cardinality() > MOST_LISTED ? " and more" : "",
                "), so it is ambiguous which are walls; name each with ",
                Option.WALL_VALUES,
                ", such as ",
                Option.WALL_VALUES.with("0", "List.of(0.0)"),
                ", or give 0 a cost with ",
                Option.COST_TABLE.with("0=1", "Map.of(\"0\", 1.0)"),
                ".");
    }

    private BadFileException refusal(Object... problem) {
        return new BadFileException(file, Message.of(problem));
    }
}
