package dev.wayslice.grid.prepared;

import dev.wayslice.api.plugin.Workload;
import org.jspecify.annotations.Nullable;

/** A workload that comes from the engine, and so has its store behind it. Callers go through {@link Preparer}. */
public interface SharingWorkload extends Workload {
    /** Returns a preparer's thing for this map and these rules. One thread builds it while the others wait. */
    <T> T shared(Preparer<T> preparer);

    /** Returns a preparer's thing for this map and these rules, if it has been built. */
    <T> @Nullable T sharedIfPrepared(Preparer<T> preparer);

    /** Returns whether a repairer's thing has been made for this map or a related one, under these rules. */
    default boolean canRepair(Repairer<?> repairer) {
        return false;
    }

    /** Returns whether the map is an edit of one that was in the store, so that more edits are to be expected. */
    default boolean isEdit() {
        return false;
    }

    /** Returns {@link #isEdit()} of any workload. */
    static boolean isEdit(Workload workload) {
        return workload instanceof SharingWorkload sharing && sharing.isEdit();
    }
}
