package dev.wayslice.web;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.options.Edits;
import dev.wayslice.options.Flag;
import dev.wayslice.options.GivenOptions;
import dev.wayslice.options.JsonLine;
import dev.wayslice.options.JsonOptions;
import dev.wayslice.options.JsonReports;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.Operation;
import dev.wayslice.options.ReadingOptions;
import dev.wayslice.options.Serving;
import dev.wayslice.options.Value;
import dev.wayslice.web.MapStore.Kept;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** Answers the requests that make and describe maps. */
final class MapRequests {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})x(\\d{1,9})");

    private final Services services;
    private final MapStore store;
    private final Limits limits;

    MapRequests(Services services, MapStore store, Limits limits) {
        this.services = services;
        this.store = store;
        this.limits = limits;
    }

    void upload(Exchange exchange, Job job) throws IOException {
        String name = exchange.take("name");
        String size = exchange.take("size");
        GivenOptions given = JsonOptions.read(Operation.LOAD, exchange.withParameters(Json.of()));
        if (size == null) {
            Upload upload = new Upload(exchange, name, limits);
            job.received(exchange.request());
            read(upload, given, exchange, job);
            return;
        }
        Matcher sides = SIZE.matcher(size);
        if (!sides.matches() || exchange.body(Limits.JSON_BYTES).length > 0) {
            throw new Refusal(
                    400, "The parameter size makes an empty map; give it as WxH, such as 40x30, and no file.");
        }
        int width = Integer.parseInt(sides.group(1));
        int height = Integer.parseInt(sides.group(2));
        limits.checkCells(width, height);
        ReadingOptions.refuse(given, "this map is new; drop it");
        LoadedMap empty = LoadedMap.of(Grid.builder(width, height).build(), "", given);
        create(Edits.markEnds(empty, given), null, exchange);
    }

    void load(Kept kept, GivenOptions given, Exchange exchange, Job job) throws IOException {
        MapSource source = kept.source();
        if (source == null) {
            throw new Refusal(400, "This map was not read from a file, so it cannot be read again; upload one.");
        }
        read(source, given, exchange, job);
    }

    private void read(MapSource source, GivenOptions given, Exchange exchange, Job job) throws IOException {
        job.enter("reading the map");
        LoadedMap map = source.read(services.pathfinder(), given);
        exchange.use(map.wording());
        create(Edits.markEnds(map, given), source, exchange);
    }

    /** Keeps a map, and answers with its id and description. */
    void create(LoadedMap map, @Nullable MapSource source, Exchange exchange) throws IOException {
        String id = store.add(new Kept(map, source));
        HttpServletRequest request = exchange.request();
        exchange.header("Location", request.getContextPath() + request.getServletPath() + "/api/maps/" + id);
        exchange.sendJson(201, describe(id, map));
    }

    /** Returns what {@code load --json} gives, and what else a page needs to ask for the ends. */
    static JsonLine describe(String id, LoadedMap map) {
        List<List<Integer>> candidates = new ArrayList<>();
        for (Point end : map.grid().reading().candidateEnds()) {
            candidates.add(List.of(end.x(), end.y()));
        }
        return JsonReports.map(map, List.of(), List.of())
                .put("id", id)
                .put("name", map.title())
                .put("warnings", map.warnings())
                .put("candidates", candidates);
    }

    /** Describes a map in cells. */
    static JsonLine describe(String id, Kept kept) {
        return describe(id, kept.open(JsonOptions.read(Operation.LOAD, Json.of())));
    }

    /** Keeps the server's own map, and returns its description with the options that it was read with. */
    Map<String, @Nullable Object> start(Serving.Start start) throws IOException {
        Path file = start.file();
        Kept kept = new Kept(start.map(), file == null ? null : MapSource.of(file));
        Map<String, @Nullable Object> options = Json.of();
        for (Flag flag : Operation.LOAD.flags()) {
            List<String> texts =
                    start.given().all(flag).stream().map(Value::text).toList();
            if (!texts.isEmpty()) {
                options.put(flag.word(), !flag.takesValue() ? true : flag.isRepeatable() ? texts : texts.get(0));
            }
        }
        JsonLine description = describe(store.addForGood(kept), kept).put("name", start.name());
        Map<String, @Nullable Object> json =
                Json.readObject(description.toString().getBytes(StandardCharsets.UTF_8));
        json.put("options", options);
        return json;
    }
}
