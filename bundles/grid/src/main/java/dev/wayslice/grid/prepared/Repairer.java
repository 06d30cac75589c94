package dev.wayslice.grid.prepared;

import dev.wayslice.api.Grid;
import dev.wayslice.api.plugin.Workload;

/**
 * A preparer that can make a map's thing from that of a {@linkplain Grid#isRelatedTo related} map. The store hands it
 * the one that was made last, and counts the bytes of that one alone.
 */
public interface Repairer<T> extends Preparer<T> {
    /**
     * Returns the thing for a workload's map, in time that goes by {@link Grid#changesFrom} the other map. The other
     * map's thing must go on answering for it, and other threads may be using it.
     */
    T repair(T older, Grid olderGrid, Workload workload);

    /** Returns whether the store has the thing for this map or a related one, so that it costs next to nothing. */
    default boolean isAtHand(Workload workload) {
        return workload instanceof SharingWorkload sharing && sharing.canRepair(this);
    }
}
