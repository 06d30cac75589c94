package dev.wayslice.engine.cache;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.grid.Clearance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what was prepared for each map, up to a number of bytes, and evicts whatever was used longest ago. What is in
 * use stays even if it alone is over the limit. Maps are told apart by identity; an edit makes a new one, so no stale
 * index can answer.
 */
public final class IndexCache {
    public static final int DEFAULT_MEGABYTES = 256;

    /** A map that is edited before each query leaves a small entry each time; this bounds the cost of a trim. */
    private static final int MOST_ENTRIES = 256;

    private final Map<Key, Entry> entries = new ConcurrentHashMap<>();
    private volatile long limit = (long) DEFAULT_MEGABYTES << 20;

    /** Moves on with each trim. Entries note it when used, which between trims writes nothing. */
    private volatile long epoch;

    public void setMegabytes(long megabytes) {
        limit = megabytes << 20;
        trimAround(null);
    }

    /** Returns what is prepared for a map under some rules. */
    public Ground ground(Grid grid, Rules rules) {
        Entry entry = entry(new Key(grid, rules, 0));
        Ground ground = entry.ground;
        return ground != null ? ground : entry.makeGround(grid, rules);
    }

    /** Returns a map with a clearance turned into walls; it is worked out once for each map and radius. */
    public Grid cleared(Grid grid, double radius, Workload workload) {
        Shared<Grid> slot = entry(new Key(grid, null, radius)).cleared;
        Grid cleared = slot.get();
        if (cleared != null) {
            return cleared;
        }
        slot.beginBuild(workload);
        try {
            cleared = slot.get();
            if (cleared == null) {
                cleared = Clearance.apply(grid, radius, workload::checkpoint);
                slot.set(cleared);
            }
            return cleared;
        } finally {
            slot.endBuild();
        }
    }

    private Entry entry(Key key) {
        Entry entry = entries.get(key);
        if (entry == null) {
            Entry made = new Entry(key);
            Entry raced = entries.putIfAbsent(key, made);
            entry = raced != null ? raced : made;
        }
        if (entry.used != epoch) {
            entry.used = epoch;
        }
        return entry;
    }

    /** Drops the indexes of a strategy that has gone, which would keep its classes alive. */
    public void drop(Registration<SearchStrategy> strategy) {
        for (Entry entry : entries.values()) {
            Ground ground = entry.ground;
            if (ground != null) {
                ground.dropIfGone(strategy);
            }
        }
    }

    public void clear() {
        entries.clear();
    }

    /** Evicts down to the limit, sparing what is in use for one map, if any. */
    public synchronized void trimAround(@Nullable Grid spared) {
        List<Entry> evictable = new ArrayList<>();
        long total = 0;
        for (Entry entry : entries.values()) {
            boolean recent = entry.used >= epoch - 1;
            if (recent) {
                entry.measure();
            }
            total += entry.bytes;
            if (!(recent && entry.serves(spared))) {
                evictable.add(entry);
            }
        }
        while (!evictable.isEmpty() && (total > limit || entries.size() > MOST_ENTRIES)) {
            Entry oldest = evictable.get(0);
            for (Entry entry : evictable) {
                oldest = entry.used < oldest.used ? entry : oldest;
            }
            evictable.remove(oldest);
            entries.remove(oldest.key);
            total -= oldest.bytes;
        }
        epoch = epoch + 1;
    }

    /** Names a ground by its rules, or a cleared map by its radius. */
    private static final class Key {
        final Grid grid;
        final @Nullable Rules rules;
        final double radius;

        Key(Grid grid, @Nullable Rules rules, double radius) {
            this.grid = grid;
            this.rules = rules;
            this.radius = radius;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && grid.equals(key.grid)
                    && radius == key.radius
                    && (rules == null || rules.equals(key.rules));
        }

        @Override
        public int hashCode() {
            return grid.hashCode() * 31 + (rules == null ? Double.hashCode(radius) : rules.hashCode());
        }
    }

    private final class Entry {
        final Key key;
        final Shared<Grid> cleared = new Shared<>();
        volatile @Nullable Ground ground;
        volatile long used = epoch;
        long bytes;

        Entry(Key key) {
            this.key = key;
        }

        synchronized Ground makeGround(Grid grid, Rules rules) {
            Ground made = ground;
            if (made == null) {
                made = new Ground(grid, rules, IndexCache.this);
                ground = made;
            }
            return made;
        }

        boolean serves(@Nullable Grid grid) {
            return grid != null && (grid.equals(key.grid) || grid.equals(cleared.get()));
        }

        /** Counts the map too, as the entry may be all that keeps it alive. */
        void measure() {
            Ground made = ground;
            long words = (long) key.grid.rowWords() * key.grid.height();
            long costs = key.grid.isUniform() ? 0 : (long) key.grid.width() * key.grid.height();
            bytes = 8 * (words + costs) + (made == null ? 8 * words : made.bytes());
        }
    }
}
