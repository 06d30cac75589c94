package dev.wayslice.web;

import dev.wayslice.options.Flag;
import dev.wayslice.options.GivenOptions;
import dev.wayslice.options.JsonOptions;
import dev.wayslice.options.Operation;
import dev.wayslice.options.Spelling;
import dev.wayslice.options.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes of the API. Requests are matched against this table, and the OpenAPI document is made from it. */
enum Endpoint {
    UPLOAD("POST", "/api/maps", Operation.LOAD, "Map", "Read a map from a file's bytes, or make an empty one."),
    DESCRIBE("GET", "/api/maps/{id}", null, "Map", "Describe a map."),
    DELETE("DELETE", "/api/maps/{id}", null, "", "Forget a map."),
    LOAD("POST", "/api/maps/{id}/load", Operation.LOAD, "Map", "Read a map's file again, as a new map."),
    DRAW("POST", "/api/maps/{id}/draw", Operation.DRAW, "Map", "Block and clear rectangles, as a new map."),
    SHOW("POST", "/api/maps/{id}/show", Operation.SHOW, "Map", "Draw a map as it was understood."),
    SOLVE("POST", "/api/maps/{id}/solve", Operation.SOLVE, "Result", "Find one route."),
    BATCH("POST", "/api/maps/{id}/batch", Operation.BATCH, "Result", "Answer queries in order, a result to a line."),
    FIELD("POST", "/api/maps/{id}/field", Operation.FIELD, "Field", "Find the cost of every cell."),
    MATRIX("POST", "/api/maps/{id}/matrix", Operation.MATRIX, "Matrix", "Find the costs between points."),
    COVER("POST", "/api/maps/{id}/cover", Operation.COVER, "Result", "Plan a route over every reachable cell."),
    SLICE("POST", "/api/maps/{id}/slice", Operation.SLICE, "Slices", "Report how a map is cut."),
    PLUGINS("GET", "/api/plugins", null, "Plugins", "List the plug-ins that are present now."),
    FORMATS("GET", "/api/formats", null, "Formats", "List the formats that can be written now."),
    PROGRESS("GET", "/api/progress/{id}", null, "Progress", "Tell how far the request with this progress key is."),
    START("GET", "/api/start", null, "Start", "Describe the map that the server was started with, if any."),
    OPENAPI("GET", "/api/openapi.json", null, "OpenApi", "Describe the API.");

    final String method;
    final String path;

    /** The row of the options table that it takes its options from, if it does any work. */
    final @Nullable Operation operation;

    /** The name of its answer's schema; empty if it has no answer. */
    final String schema;

    final String summary;

    private final Pattern pattern;

    Endpoint(String method, String path, @Nullable Operation operation, String schema, String summary) {
        this.method = method;
        this.path = path;
        this.operation = operation;
        this.schema = schema;
        this.summary = summary;
        this.pattern = Pattern.compile(path.replace(".", "\\.").replace("{id}", "([^/]+)"));
    }

    /** Returns the id in a path of this route, which is empty if it takes none, or null for another path. */
    @Nullable
    String match(String requested) {
        Matcher matcher = pattern.matcher(requested);
        if (!matcher.matches()) {
            return null;
        }
        return matcher.groupCount() == 0 ? "" : matcher.group(1);
    }

    /** Returns whether it answers with a new map. */
    boolean creates() {
        return this == UPLOAD || this == LOAD || this == DRAW;
    }

    /** Returns whether it can answer in a renderer's format. */
    boolean renders() {
        return operation != null && !creates() && this != BATCH;
    }

    /** Returns whether an option takes a list here. A route has one start, but a field has any number of sources. */
    boolean repeats(Flag flag) {
        return flag.isRepeatable() || (this == FIELD && flag == Flag.FROM);
    }

    /** Reads a request's options, without its operands. */
    GivenOptions read(Map<String, @Nullable Object> options) {
        Operation row = Objects.requireNonNull(operation);
        String from = Flag.FROM.word();
        if (!repeats(Flag.FROM)
                || !(options.get(from) instanceof List<?> sources)
                || (!sources.isEmpty() && sources.get(0) instanceof Number)) {
            return JsonOptions.read(row, options);
        }
        Map<String, @Nullable Object> others = new LinkedHashMap<>(options);
        others.remove(from);
        List<Value> values = JsonOptions.read(row, others).all(Flag.values());
        for (Object source : sources) {
            // To leave a null out would renumber the later sources, so it is refused as a word.
            values.addAll(JsonOptions.read(row, Json.of(from, source == null ? "null" : source))
                    .all(Flag.FROM));
        }
        return new GivenOptions(row, Spelling.JSON, values);
    }

    /** Returns the members of its body that stand for a command's files. */
    List<String> operands() {
        return switch (this) {
            case BATCH -> List.of("queries");
            case MATRIX -> List.of("points", "targets");
            default -> List.of();
        };
    }
}
