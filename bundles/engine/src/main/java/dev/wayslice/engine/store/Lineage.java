package dev.wayslice.engine.store;

import dev.wayslice.api.Area;
import dev.wayslice.api.Grid;
import dev.wayslice.grid.prepared.Preparer;
import dev.wayslice.grid.prepared.Repairer;
import dev.wayslice.grid.prepared.WorkingCopies;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The related maps in the store under one set of rules, and what each passes on to the next: the latest of each thing
 * that can be repaired, and the history of the queries on edited maps.
 */
final class Lineage {
    /** This many edited maps with nothing of their own are kept, in case they are asked again and earn an index. */
    private static final int MOST_BARE_MAPS = 64;

    /** What a changed row costs at most beside its cells: a page of walls, one of costs, and the lists above them. */
    private static final int BYTES_PER_ROW = 6 << 10;

    /** Oldest first. */
    private final List<PreparedMap> members = new ArrayList<>();

    private final Map<Preparer<?>, Latest<?>> latest = new ConcurrentHashMap<>();
    private final MapHistory history = new MapHistory();
    private volatile boolean wantsRegions;
    private volatile long bytes;

    /** Returns whether a map that is not in the store belongs here. */
    synchronized boolean takes(MapKey key) {
        return members.get(0).key().isRelatedTo(key);
    }

    /** Makes the entry for a map. The newest counts its whole grid, and each other what the next does not share. */
    synchronized PreparedMap add(MapKey key) {
        Grid grid = key.grid();
        List<Area> changes = null;
        if (!members.isEmpty()) {
            PreparedMap last = members.get(members.size() - 1);
            changes =
                    grid.changesFrom(last.grid(), WorkingCopies.mostAreas(grid)).orElse(null);
            if (changes != null) {
                last.setGridBytes(bytesOf(changes));
            }
        }
        PreparedMap map = new PreparedMap(key, this, changes != null);
        members.add(map);
        return map;
    }

    private static long bytesOf(List<Area> changes) {
        long bytes = 0;
        for (Area area : changes) {
            long row = BYTES_PER_ROW + (Double.BYTES * (area.right() - area.left() + 1L));
            bytes += row * (area.bottom() - area.top() + 1);
        }
        return bytes;
    }

    /** Returns the edited map that should make room for newer ones, if there are too many. */
    synchronized @Nullable PreparedMap surplus() {
        PreparedMap oldest = null;
        int bare = 0;
        for (int i = members.size() - 1; i >= 0 && members.size() > MOST_BARE_MAPS; i--) {
            if (members.get(i).isBare()) {
                oldest = members.get(i);
                bare++;
            }
        }
        return bare > MOST_BARE_MAPS ? oldest : null;
    }

    /** Removes a map, and returns whether it was the last. */
    synchronized boolean remove(PreparedMap map) {
        int place = members.indexOf(map);
        members.remove(place);
        if (place > 0) {
            PreparedMap before = members.get(place - 1);
            before.setGridBytes(before.gridBytes() + map.gridBytes());
        }
        return members.isEmpty();
    }

    MapHistory history() {
        return history;
    }

    /** Returns whether any of the maps has needed its regions, which are then kept up for all. */
    boolean wantsRegions() {
        return wantsRegions;
    }

    void keepRegions() {
        wantsRegions = true;
    }

    boolean has(Repairer<?> repairer) {
        return latest.containsKey(repairer);
    }

    /** Repairs the latest thing for a workload's map, or builds the first. */
    @SuppressWarnings("unchecked") // Each thing is stored under the repairer that made it.
    <T> T make(Repairer<T> repairer, RecordingWorkload workload) {
        Latest<T> older = (Latest<T>) latest.get(repairer);
        T value = older == null ? repairer.build(workload) : repairer.repair(older.value, older.grid, workload);
        latest.put(repairer, new Latest<>(repairer, value, workload.grid()));
        return value;
    }

    /** Drops the things that none of the maps still has. */
    synchronized void dropUnused() {
        Set<Preparer<?>> used = new HashSet<>();
        for (PreparedMap map : members) {
            used.addAll(map.preparers());
        }
        latest.keySet().retainAll(used);
    }

    void release() {
        history.dropChoices();
        latest.clear();
    }

    /** Returns the size of the maps and the repairable things, as last measured. */
    synchronized long bytesWithMaps() {
        long total = bytes;
        for (int i = 0; i < members.size(); i++) {
            total += members.get(i).bytes();
        }
        return total;
    }

    void measure() {
        long total = 0;
        for (Latest<?> thing : latest.values()) {
            total += thing.bytes();
        }
        bytes = total;
    }

    private static final class Latest<T> {
        final Repairer<T> repairer;
        final T value;
        final Grid grid;

        Latest(Repairer<T> repairer, T value, Grid grid) {
            this.repairer = repairer;
            this.value = value;
            this.grid = grid;
        }

        long bytes() {
            return repairer.bytes(value);
        }
    }
}
