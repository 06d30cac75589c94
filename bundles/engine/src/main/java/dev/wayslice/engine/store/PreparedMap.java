package dev.wayslice.engine.store;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.api.SourcePicture;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.grid.Regions;
import dev.wayslice.grid.prepared.Preparer;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One map under one set of rules, and all that has been prepared for it: indexes, regions and shared items. */
public final class PreparedMap {
    /** Covers this object, its tables and the empty pools of its indexes. */
    private static final long OVERHEAD_BYTES = 16 << 10;

    private final Grid grid;
    private final Rules rules;
    private final Estimate tightest;
    private final long fixedBytes;
    private final Map<Registration<SearchStrategy>, BuildSlot<PreparedIndex>> indexes = new ConcurrentHashMap<>();
    private final Map<Preparer<?>, BuildSlot<SharedItem<?>>> items = new ConcurrentHashMap<>();
    private final BuildSlot<Regions> regions = new BuildSlot<>();
    private final MapHistory history = new MapHistory();

    private volatile boolean regionsTooLarge;
    private volatile boolean grown = true;
    private volatile long bytes;
    private volatile long lastUsed;

    PreparedMap(Grid grid, Rules rules) {
        this.grid = grid;
        this.rules = rules;
        this.tightest = Estimate.tightest(rules);
        SourcePicture picture = grid.reading().picture().orElse(null);
        this.fixedBytes = OVERHEAD_BYTES + bytesOf(grid) + (picture == null ? 0 : picture.encoded().length);
        this.bytes = fixedBytes;
    }

    /** Returns the memory of a map's walls, fence and costs. */
    public static long bytesOf(Grid grid) {
        return grid.bytes();
    }

    public Grid grid() {
        return grid;
    }

    public Rules rules() {
        return rules;
    }

    public Estimate tightest() {
        return tightest;
    }

    public MapHistory history() {
        return history;
    }

    public @Nullable PreparedIndex indexIfPrepared(Registration<SearchStrategy> strategy) {
        BuildSlot<PreparedIndex> slot = indexes.get(strategy);
        return slot == null ? null : slot.get();
    }

    /** Returns a strategy's index, building it if there is none that is good enough for the workload. */
    public PreparedIndex index(Registration<SearchStrategy> strategy, RecordingWorkload workload) {
        BuildSlot<PreparedIndex> slot = slot(indexes, strategy);
        slot.beginBuild(workload);
        try {
            PreparedIndex index = slot.get();
            if (index == null || index.isOutgrownBy(workload.queries())) {
                index = new PreparedIndex(strategy, workload);
                slot.set(index);
                history.dropPlans();
                grown = true;
            }
            return index;
        } finally {
            slot.endBuild();
            dropIfGone(strategy);
        }
    }

    @SuppressWarnings("unchecked") // Each item is stored under the preparer that built it.
    public <T> @Nullable SharedItem<T> itemIfPrepared(Preparer<T> preparer) {
        BuildSlot<SharedItem<?>> slot = items.get(preparer);
        return slot == null ? null : (SharedItem<T>) slot.get();
    }

    /** Returns a preparer's item, building it if need be. */
    public <T> SharedItem<T> item(Preparer<T> preparer, RecordingWorkload workload) {
        SharedItem<T> item = itemIfPrepared(preparer);
        if (item != null) {
            return item;
        }
        Set<SharedItem<?>> dependencies = new HashSet<>();
        BuildSlot<SharedItem<?>> slot = slot(items, preparer);
        slot.beginBuild(workload);
        Set<SharedItem<?>> outer = workload.recordInto(dependencies);
        try {
            item = itemIfPrepared(preparer);
            if (item == null) {
                item = new SharedItem<>(preparer, preparer.build(workload), dependencies);
                slot.set(item);
                grown = true;
            }
            return item;
        } finally {
            workload.recordInto(outer);
            slot.endBuild();
        }
    }

    private static <K, V> BuildSlot<V> slot(Map<K, BuildSlot<V>> slots, K key) {
        BuildSlot<V> made = new BuildSlot<>();
        BuildSlot<V> known = slots.putIfAbsent(key, made);
        return known != null ? known : made;
    }

    public @Nullable Regions regionsIfPrepared() {
        return regions.get();
    }

    /** Returns the regions for a caller that can do without them, or null if they do not fit in the heap. */
    public @Nullable Regions regionsIfTheyFit(Workload workload) {
        try {
            return regionsTooLarge ? regions.get() : regions(workload);
        } catch (OutOfMemoryError e) {
            regionsTooLarge = true;
            return null;
        }
    }

    public Regions regions(Workload workload) {
        Regions known = regions.get();
        if (known != null) {
            return known;
        }
        regions.beginBuild(workload);
        try {
            known = regions.get();
            if (known == null) {
                known = new Regions(grid, rules, workload);
                regions.set(known);
                grown = true;
            }
            return known;
        } finally {
            regions.endBuild();
        }
    }

    /** Lets go of a departed strategy. Call it after storing anything of a strategy's, as it may have left meanwhile. */
    public void dropIfGone(Registration<SearchStrategy> strategy) {
        if (!strategy.isGone()) {
            return;
        }
        indexes.remove(strategy);
        history.forget(strategy);
        // An item that no index uses may be of a class from the departed bundle.
        Set<SharedItem<?>> inUse = new HashSet<>();
        for (BuildSlot<PreparedIndex> slot : indexes.values()) {
            PreparedIndex index = slot.get();
            if (index != null) {
                inUse.addAll(index.sharedItems());
            }
        }
        items.entrySet()
                .removeIf(item -> !(item.getKey() instanceof ClearedGrid)
                        && !inUse.contains(item.getValue().get()));
        measureIfGrown(true);
    }

    /** Drops all that was built. */
    void release() {
        history.dropChoices();
        indexes.clear();
        items.clear();
        regions.set(null);
        grown = true;
    }

    void markUsed(long epoch) {
        if (lastUsed != epoch) {
            lastUsed = epoch;
        }
    }

    long lastUsed() {
        return lastUsed;
    }

    /** Returns the size as last measured. It includes the map, as the store may be all that keeps that alive. */
    long bytes() {
        return bytes;
    }

    /** Measures the size again if something was built since the last time, and returns whether it did. */
    boolean measureIfGrown(boolean evenIfNot) {
        if (!grown && !evenIfNot) {
            return false;
        }
        grown = false;
        Regions known = regions.get();
        long total = fixedBytes + (known == null ? 0 : known.bytes());
        for (BuildSlot<PreparedIndex> slot : indexes.values()) {
            PreparedIndex index = slot.get();
            total += index == null ? 0 : index.ownBytes();
        }
        for (BuildSlot<SharedItem<?>> slot : items.values()) {
            SharedItem<?> item = slot.get();
            total += item == null ? 0 : item.bytes();
        }
        bytes = total;
        return true;
    }
}
