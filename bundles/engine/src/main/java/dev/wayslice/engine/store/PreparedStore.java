package dev.wayslice.engine.store;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.Registration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what was prepared for each map, up to a number of bytes, and evicts the map that was used longest ago. The map
 * just used stays even if it alone is over the limit. Maps are compared by identity, so an edit has an entry of its own
 * and no stale index can answer; its {@link Lineage} hands it what can be repaired.
 */
public final class PreparedStore {
    public static final int DEFAULT_MEGABYTES = 256;

    /** This bounds the cost of a trim. */
    private static final int MOST_MAPS = 256;

    /** The rest of the heap is left to the program and to the preparation and searches in progress. */
    private static final int HEAP_DIVISOR = 3;

    private final Map<MapKey, PreparedMap> maps = new ConcurrentHashMap<>();
    private final List<Lineage> lineages = new ArrayList<>();
    private volatile long limit = limitFor(DEFAULT_MEGABYTES);

    /** Advances with each trim. A map notes it when used, so between trims a repeated query writes nothing. */
    private volatile long epoch;

    private static long limitFor(long megabytes) {
        return Math.min(megabytes << 20, Runtime.getRuntime().maxMemory() / HEAP_DIVISOR);
    }

    public void setMegabytes(long megabytes) {
        limit = limitFor(megabytes);
        trim();
    }

    /**
     * Returns what is prepared for a map under some rules. The caller must pass it to {@link #finishUsing}.
     *
     * @param derivation how the map was derived, if it was
     */
    public PreparedMap open(Grid grid, Rules rules, @Nullable DerivedGrid derivation) {
        return open(new MapKey(grid, rules, derivation, false));
    }

    /** Opens the entry that holds one of a map's derived grids, which is the same under all rules. */
    public PreparedMap openSource(Grid grid, DerivedGrid derivation) {
        return open(new MapKey(grid, Rules.fourMoves(), derivation, true));
    }

    private PreparedMap open(MapKey key) {
        PreparedMap map = maps.get(key);
        if (map == null) {
            map = add(key);
        }
        map.markUsed(epoch);
        return map;
    }

    private synchronized PreparedMap add(MapKey key) {
        PreparedMap map = maps.get(key);
        if (map != null) {
            return map;
        }
        for (Lineage lineage : lineages) {
            if (lineage.takes(key)) {
                map = lineage.add(key);
                maps.put(key, map);
                PreparedMap surplus = lineage.surplus();
                if (surplus != null) {
                    evict(surplus);
                }
                return map;
            }
        }
        Lineage lineage = new Lineage();
        map = lineage.add(key);
        lineages.add(lineage);
        maps.put(key, map);
        return map;
    }

    private void evict(PreparedMap map) {
        maps.remove(map.key());
        if (map.lineage().remove(map)) {
            lineages.remove(map.lineage());
        }
    }

    /**
     * Ends a request, however it went: counts what it added and evicts other maps down to the limit.
     *
     * @param source the entry that the map was derived from, if any
     * @param scratchMayHaveGrown whether to measure the map although nothing was built for it
     */
    public void finishUsing(@Nullable PreparedMap map, @Nullable PreparedMap source, boolean scratchMayHaveGrown) {
        boolean measured = map != null && map.measureIfGrown(scratchMayHaveGrown);
        measured |= source != null && source.measureIfGrown(false);
        if (measured) {
            trimSparing(map, source);
        }
    }

    /** Evicts down to the limit, sparing nothing. */
    public void trim() {
        trimSparing(null, null);
    }

    private synchronized void trimSparing(@Nullable PreparedMap spared, @Nullable PreparedMap alsoSpared) {
        while (bytes() > limit || maps.size() > MOST_MAPS) {
            PreparedMap oldest = null;
            for (PreparedMap map : maps.values()) {
                if (!map.equals(spared)
                        && !map.equals(alsoSpared)
                        && (oldest == null || map.lastUsed() < oldest.lastUsed())) {
                    oldest = map;
                }
            }
            if (oldest == null) {
                break;
            }
            evict(oldest);
        }
        epoch = epoch + 1;
    }

    /** Returns the memory that the store keeps alive, as last measured. */
    public synchronized long bytes() {
        long total = 0;
        for (Lineage lineage : lineages) {
            total += lineage.bytesWithMaps();
        }
        return total;
    }

    /** Drops the indexes of a strategy that has gone, which would keep its classes alive. */
    public void drop(Registration<SearchStrategy> strategy) {
        for (PreparedMap map : maps.values()) {
            map.dropIfGone(strategy);
        }
    }

    /** Frees all memory after the heap ran out, but keeps one map's record of the preparations that failed. */
    public synchronized void releaseAll(@Nullable PreparedMap current, @Nullable PreparedMap source) {
        if (current != null) {
            current.release();
        }
        // A loop, as linking a lambda needs memory that may not be there.
        for (PreparedMap map : maps.values()) {
            if (!map.equals(current) && !map.equals(source)) {
                evict(map);
            }
        }
    }

    public synchronized void clear() {
        maps.clear();
        lineages.clear();
    }
}
