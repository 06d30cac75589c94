package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Reading;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The values that the options name as walls or give a cost, and which of them the raster has held. */
final class NamedValues {
    private final double[] values;
    private final double[] costs;
    private final String[] texts;
    private final boolean[] found;
    private final int walls;

    NamedValues(Path file, LoadOptions options, boolean single) throws BadFileException {
        List<Double> wallValues = List.copyOf(new TreeSet<>(options.wallValues()));
        walls = wallValues.size();
        int count = walls + options.costTable().size();
        values = new double[count];
        costs = new double[count];
        texts = new String[count];
        found = new boolean[count];
        int at = 0;
        for (double wall : wallValues) {
            values[at] = single ? (float) wall : wall;
            costs[at] = Double.POSITIVE_INFINITY;
            texts[at++] = text(wall);
        }
        for (Map.Entry<String, Double> entry : options.costTable().entrySet()) {
            double value = Numbers.parse(entry.getKey());
            values[at] = single ? (float) value : value;
            String name = TextLines.quote(entry.getKey());
            if (Double.isNaN(value)) {
                throw new BadFileException(
                        file,
                        Message.of(Option.COST_TABLE, " names " + name + ", but a raster holds numbers; name one."));
            }
            if (indexOf(values[at]) < at) {
                throw new BadFileException(file, "the value " + name + " is given two meanings; keep one.");
            }
            costs[at] = entry.getValue();
            texts[at++] = text(value);
        }
    }

    static String text(double value) {
        return value == (double) (long) value ? Long.toString((long) value) : Double.toString(value);
    }

    boolean hasWalls() {
        return walls > 0;
    }

    boolean hasCosts() {
        return values.length > walls;
    }

    /** Returns the cost of a value, which is infinite for a wall, or 0 if the value is not named. */
    double costOf(double value) {
        int index = indexOf(value);
        if (index < 0) {
            return 0;
        }
        found[index] = true;
        return costs[index];
    }

    private int indexOf(double value) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == value) {
                return i;
            }
        }
        return -1;
    }

    Reading describe(Reading soFar) {
        Reading reading = soFar;
        List<String> meanings = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            if (found[i]) {
                meanings.add(texts[i] + " was read as " + (i < walls ? "wall" : "a cost of " + text(costs[i])));
            } else {
                reading = reading.withNote("no cell holds the " + (i < walls ? "wall value " : "value ") + texts[i]);
            }
        }
        return meanings.isEmpty() ? reading : reading.withNote(String.join(", ", meanings));
    }
}
