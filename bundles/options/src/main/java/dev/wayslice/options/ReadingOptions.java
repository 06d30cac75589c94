package dev.wayslice.options;

import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Query;
import java.util.ArrayList;
import java.util.List;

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
        if (given.has(Flag.WALL)) {
            List<Double> walls = new ArrayList<>();
            for (Value wall : given.all(Flag.WALL)) {
                walls.add(wall.text().equalsIgnoreCase("inf") ? Double.POSITIVE_INFINITY : wall.number());
            }
            options = options.withWallValues(walls);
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

    /** Refuses the options that say how to read a file, for a command that reads none. */
    public static void refuse(GivenOptions given, String why) {
        for (Flag flag : Operation.Groups.READING) {
            given.refuse(flag, "says how to read a file, but " + why);
        }
    }
}
