package dev.wayslice.options;

import dev.wayslice.api.Grid;
import dev.wayslice.api.PluginInfo;
import dev.wayslice.api.Point;
import dev.wayslice.api.WorldFrame;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The JSON that every front end gives for a map, a plug-in and a bad query. */
public final class JsonReports {
    /** The status of a query in a batch that could not be asked. */
    public static final String BAD_QUERY = "bad-query";

    private JsonReports() {}

    /** Describes a map, with the files that it was saved to and the warnings of their formats. */
    public static JsonLine map(LoadedMap map, List<String> saved, List<String> losses) {
        Grid grid = map.grid();
        List<String> notes = map.notes();
        notes.addAll(losses);
        return new JsonLine()
                .put("width", grid.width())
                .put("height", grid.height())
                .put("uniform", grid.isUniform())
                .put("from", position(map, grid.start().orElse(null)))
                .put("to", position(map, grid.goal().orElse(null)))
                .put("saved", saved)
                .put("notes", notes);
    }

    static @Nullable List<Number> position(LoadedMap map, @Nullable Point cell) {
        if (cell == null) {
            return null;
        }
        if (!map.units().isMetres()) {
            return List.of(cell.x(), cell.y());
        }
        WorldFrame frame = map.grid().frame().orElseThrow();
        return List.of(rounded(frame.worldX(cell)), rounded(frame.worldY(cell)));
    }

    /** Rounds as a route's JSON does, so that one cell has one position in both. Adding 0 turns -0.0 into 0.0. */
    private static double rounded(double position) {
        return Math.rint(position * 1e9) / 1e9 + 0.0;
    }

    /** Describes a plug-in. */
    public static JsonLine plugin(PluginInfo plugin) {
        return new JsonLine()
                .put("kind", plugin.kind().name().toLowerCase(Locale.ROOT))
                .put("name", plugin.name())
                .put("bundle", plugin.bundle())
                .put("version", plugin.version())
                .put("description", plugin.description());
    }

    /** Stands in for the result of a batch's query that could not be asked. Lines count from 1. */
    public static JsonLine badQuery(int line, String message) {
        return new JsonLine()
                .put("status", BAD_QUERY)
                .put("cost", null)
                .put("path", List.of())
                .put("line", line)
                .put("message", message);
    }
}
