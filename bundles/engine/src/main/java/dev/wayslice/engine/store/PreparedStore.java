package dev.wayslice.engine.store;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.Registration;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what was prepared for each map, up to a number of bytes, and evicts the map that was used longest ago. The map
 * just used stays even if it alone is over the limit. Maps are compared by identity; an edit makes a new one, so no
 * stale index can answer.
 */
public final class PreparedStore {
    public static final int DEFAULT_MEGABYTES = 256;

    /** A map that is edited before each query leaves a small entry each time; this bounds the cost of a trim. */
    private static final int MOST_MAPS = 256;

    /** The rest of the heap is left to the program and to the preparation and searches in progress. */
    private static final int HEAP_DIVISOR = 3;

    private final Map<Key, PreparedMap> maps = new ConcurrentHashMap<>();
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

    /** Returns what is prepared for a map under some rules. The caller must pass it to {@link #finishUsing}. */
    public PreparedMap open(Grid grid, Rules rules) {
        return open(new Key(grid, rules, 0));
    }

    /** Opens the entry that holds a map's derived grid for one clearance, which is the same under all rules. */
    public PreparedMap openForClearance(Grid grid, double radius) {
        return open(new Key(grid, Rules.fourMoves(), radius));
    }

    private PreparedMap open(Key key) {
        PreparedMap map = maps.get(key);
        if (map == null) {
            PreparedMap made = new PreparedMap(key.grid, key.rules);
            PreparedMap raced = maps.putIfAbsent(key, made);
            map = raced != null ? raced : made;
        }
        map.markUsed(epoch);
        return map;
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
        long total = bytes();
        while (total > limit || maps.size() > MOST_MAPS) {
            Map.Entry<Key, PreparedMap> oldest = null;
            for (Map.Entry<Key, PreparedMap> entry : maps.entrySet()) {
                PreparedMap map = entry.getValue();
                if (!map.equals(spared)
                        && !map.equals(alsoSpared)
                        && (oldest == null || map.lastUsed() < oldest.getValue().lastUsed())) {
                    oldest = entry;
                }
            }
            if (oldest == null) {
                break;
            }
            maps.remove(oldest.getKey());
            total -= oldest.getValue().bytes();
        }
        epoch = epoch + 1;
    }

    /** Returns the memory that the store keeps alive, as last measured. */
    public long bytes() {
        long total = 0;
        for (PreparedMap map : maps.values()) {
            total += map.bytes();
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
    public void releaseAll(@Nullable PreparedMap current, @Nullable PreparedMap source) {
        if (current != null) {
            current.release();
        }
        // A loop, as linking a lambda needs memory that may not be there.
        for (Iterator<PreparedMap> kept = maps.values().iterator(); kept.hasNext(); ) {
            PreparedMap map = kept.next();
            if (!map.equals(current) && !map.equals(source)) {
                kept.remove();
            }
        }
    }

    public void clear() {
        maps.clear();
    }

    /** Not a record, whose generated methods take milliseconds to link at start-up. */
    private static final class Key {
        final Grid grid;
        final Rules rules;
        final double radius;

        Key(Grid grid, Rules rules, double radius) {
            this.grid = grid;
            this.rules = rules;
            this.radius = radius;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && grid.equals(key.grid) && radius == key.radius && rules.equals(key.rules);
        }

        @Override
        public int hashCode() {
            return (grid.hashCode() * 31 + Double.hashCode(radius)) * 31 + rules.hashCode();
        }
    }
}
