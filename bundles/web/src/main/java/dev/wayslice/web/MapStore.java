package dev.wayslice.web;

import dev.wayslice.api.Grid;
import dev.wayslice.options.FlagWording;
import dev.wayslice.options.GivenOptions;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.ReadingOptions;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The maps that requests can name. Past a number of them, or a share of the heap, the least recently used go. */
final class MapStore {
    private final int most;
    private final long mostBytes;
    private final Map<String, Kept> maps = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, Kept> lasting = new HashMap<>();
    private long bytes;

    MapStore(int most, long mostBytes) {
        this.most = most;
        this.mostBytes = mostBytes;
    }

    /** Keeps a map, and returns its id, which cannot be guessed. */
    synchronized String add(Kept map) {
        String id = UUID.randomUUID().toString();
        maps.put(id, map);
        bytes += map.bytes();
        Iterator<Kept> oldest = maps.values().iterator();
        while (maps.size() > most || (bytes > mostBytes && maps.size() > 1)) {
            bytes -= oldest.next().bytes();
            oldest.remove();
        }
        return id;
    }

    /** Keeps a map that is neither evicted nor removed. */
    synchronized String addForGood(Kept map) {
        String id = UUID.randomUUID().toString();
        lasting.put(id, map);
        return id;
    }

    synchronized Kept get(String id) {
        Kept map = maps.getOrDefault(id, lasting.get(id));
        if (map == null) {
            throw new Refusal(
                    404,
                    "There is no map with this id; it was deleted, or made way for newer ones. Upload it again.",
                    "code",
                    "no-map");
        }
        return map;
    }

    synchronized void remove(String id) {
        Kept map = get(id);
        if (maps.remove(id) != null) {
            bytes -= map.bytes();
        }
    }

    /**
     * A map in the store.
     *
     * @param map the map, as the request that made it saw it
     * @param source what it was read from, before any drawing
     */
    record Kept(LoadedMap map, @Nullable MapSource source) {
        /** Returns the map in the units that a request asks for. */
        LoadedMap open(GivenOptions given) {
            ReadingOptions.refuse(given, "this map is already loaded; give it with the upload, or to load");
            FlagWording wording = LoadedMap.of(map.grid(), map.title(), given).wording();
            return new LoadedMap(map.grid(), map.title(), 0, map.readingOptions(), wording);
        }

        /** Estimates its memory from above: walls and fence, costs, and its file, which a picture holds again. */
        long bytes() {
            Grid grid = map.grid();
            long cells = (long) grid.width() * grid.height();
            return 16L * grid.rowWords() * grid.height()
                    + (grid.isUniform() ? 0 : 8 * cells)
                    + (source == null ? 0 : 2 * source.bytes());
        }
    }
}
