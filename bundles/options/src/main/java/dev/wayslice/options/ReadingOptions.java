package dev.wayslice.options;

import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Query;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Turns options into {@link LoadOptions}. */
public final class ReadingOptions {
    private ReadingOptions() {}

    /** Returns how to read a file. */
    public static LoadOptions of(GivenOptions given) {
        LoadOptions options = LoadOptions.none();
        if (given.has(Flag.CELL)) {
            Value cell = given.one(Flag.CELL);
            boolean auto = cell.text().equalsIgnoreCase(Query.AUTO);
            options = options.withCell(auto ? LoadOptions.AUTO_CELL : cell.atLeast(1));
        }
        if (given.has(Flag.THRESHOLD)) {
            options = options.withThreshold((int) given.one(Flag.THRESHOLD).whole(0, 255));
        }
        if (given.has(Flag.WALLS)) {
            options = options.withDarkWalls(given.one(Flag.WALLS).choice().equals("dark"));
        }
        if (given.has(Flag.OUTSIDE)) {
            options = options.withOutside();
        }
        options = withSymbols(withWalls(options, given), given);
        if (given.has(Flag.COSTS)) {
            options = options.withGreysAsCosts();
        }
        if (given.has(Flag.COST)) {
            options = options.withCostTable(costTable(given));
        }
        if (given.has(Flag.UNKNOWN)) {
            options = options.withUnknownFree(given.one(Flag.UNKNOWN).choice().equals("free"));
        }
        // Points in metres cannot be placed until the map has been read.
        if (!given.has(Flag.WORLD)) {
            options = options.withEnds(Units.CELLS.points(given.all(Flag.FROM, Flag.TO)));
        }
        return options;
    }

    /** Numbers go as values, which plug-ins that read grids of numbers declare, and the rest as symbols. */
    private static LoadOptions withWalls(LoadOptions options, GivenOptions given) {
        List<Double> values = new ArrayList<>();
        List<String> symbols = new ArrayList<>();
        for (String wall : texts(given, Flag.WALL)) {
            double value = wall.equalsIgnoreCase("inf") ? Double.POSITIVE_INFINITY : NumberText.parse(wall);
            if (Double.isNaN(value)) {
                symbols.add(wall);
            } else {
                values.add(value);
            }
        }
        LoadOptions withValues = values.isEmpty() ? options : options.withWallValues(values);
        return symbols.isEmpty() ? withValues : withValues.withWallSymbols(symbols);
    }

    private static LoadOptions withSymbols(LoadOptions before, GivenOptions given) {
        LoadOptions options = before;
        if (given.has(Flag.FLOOR)) {
            options = options.withFloorSymbols(texts(given, Flag.FLOOR));
        }
        if (given.has(Flag.START_MARK)) {
            options = options.withStartMarks(texts(given, Flag.START_MARK));
        }
        if (given.has(Flag.GOAL_MARK)) {
            options = options.withGoalMarks(texts(given, Flag.GOAL_MARK));
        }
        return options;
    }

    private static List<String> texts(GivenOptions given, Flag flag) {
        List<String> texts = new ArrayList<>();
        for (Value value : given.all(flag)) {
            texts.add(value.text());
        }
        return texts;
    }

    private static Map<String, Double> costTable(GivenOptions given) {
        Map<String, Double> costs = new LinkedHashMap<>();
        for (Value entry : given.all(Flag.COST)) {
            // The last sign parts them, so that = can be a symbol.
            int sign = entry.text().lastIndexOf('=');
            double cost = NumberText.parse(entry.text().substring(sign + 1));
            if (sign < 1 || Double.isNaN(cost)) {
                throw entry.wrong("a value or a character and its cost, such as 3=1.5 or ~=5");
            }
            Double earlier = costs.put(entry.text().substring(0, sign), cost);
            if (earlier != null && earlier != cost) {
                throw entry.wrong("only one cost for each value or character");
            }
        }
        return costs;
    }

    /** Returns the options that decide how a file is read, to paste into a command line. */
    public static String asTyped(GivenOptions given) {
        StringJoiner words = new StringJoiner(" ");
        List<Value> values = given.all(Operation.Groups.READING.toArray(new Flag[0]));
        values.addAll(given.all(Flag.KEEP_OUT));
        for (Value value : values) {
            words.add("--" + value.flag().word());
            if (value.flag().takesValue()) {
                String text = value.text();
                words.add(text.matches("[A-Za-z0-9_.,:=/+-]+") ? text : "'" + text.replace("'", "'\\''") + "'");
            }
        }
        return words.toString();
    }

    /** Refuses the options that say how to read a file, for a command that reads none. */
    public static void refuse(GivenOptions given, String why) {
        for (Flag flag : Operation.Groups.READING) {
            given.refuse(flag, "says how to read a file, but " + why);
        }
    }
}
