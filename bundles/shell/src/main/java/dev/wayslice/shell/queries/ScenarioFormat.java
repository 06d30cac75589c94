package dev.wayslice.shell.queries;

import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** MovingAI's lines: bucket, map, width, height, start X and Y, goal X and Y, length. */
final class ScenarioFormat implements LineFormat {
    private static final int FIELDS = 9;

    /** Version 1.0 gives lengths to two decimals, and version 1 to about six digits. */
    private static final double TWO_DECIMALS = 0.006;

    private static final double SIX_DIGITS = 1e-5;

    private final Grid grid;
    private final boolean twoDecimals;

    ScenarioFormat(Grid grid, boolean twoDecimals) {
        this.grid = grid;
        this.twoDecimals = twoDecimals;
    }

    @Override
    public FileQuery parse(String line) {
        List<String> fields = Separator.of(line).split(line);
        if (fields.size() < FIELDS) {
            throw new RefusedException("Found " + fields.size() + " of a scenario's " + FIELDS
                    + " fields; give bucket, map, width, height, x1, y1, x2, y2 and length.");
        }
        String mismatch = sizeMismatch(fields);
        if (mismatch != null) {
            throw new RefusedException("This query is " + mismatch);
        }
        // Counted from the end, since the map's name may hold spaces.
        int last = fields.size() - 1;
        double fromX = LineFormat.number(fields, last - 4);
        double fromY = LineFormat.number(fields, last - 3);
        double toX = LineFormat.number(fields, last - 2);
        double toY = LineFormat.number(fields, last - 1);
        double length = LineFormat.number(fields, last);
        // Published files give a length of 0 to a goal that cannot be reached.
        boolean noPath = length <= 0 && (fromX != toX || fromY != toY);
        double tolerance = Math.max(SIX_DIGITS * length, twoDecimals ? TWO_DECIMALS : 0);
        return new FileQuery(fromX, fromY, toX, toY, noPath ? Double.POSITIVE_INFINITY : length, tolerance);
    }

    /** Returns the rest of a sentence if a line is well formed but for a map of another size. */
    @Nullable
    String otherMap(String line) {
        List<String> fields = Separator.of(line).split(line);
        try {
            return fields.size() < FIELDS ? null : sizeMismatch(fields);
        } catch (RefusedException malformed) {
            return null;
        }
    }

    private @Nullable String sizeMismatch(List<String> fields) {
        double width = LineFormat.number(fields, fields.size() - 7);
        double height = LineFormat.number(fields, fields.size() - 6);
        if (width == grid.width() && height == grid.height()) {
            return null;
        }
        return "for a map of " + (long) width + " x " + (long) height + ", but this one is " + grid.width() + " x "
                + grid.height() + "; give the map that it names, " + TextLines.quote(fields.get(1)) + ".";
    }
}
