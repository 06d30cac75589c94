package dev.wayslice.grid.prepared;

import dev.wayslice.api.plugin.Workload;
import org.jspecify.annotations.Nullable;

/**
 * Builds one kind of thing that several strategies share, such as a map's corners. The store keeps one for each map,
 * set of rules and preparer. Preparers are compared by {@code equals}, so most are constants.
 */
public interface Preparer<T> {
    /** Builds the thing. It may ask other preparers for the things that it is made from. */
    T build(Workload workload);

    /** Returns the memory that the thing holds now, idle scratch included, without the shared things that it uses. */
    long bytes(T prepared);

    /** Returns the thing for a workload's map: from the store if the workload has one, and otherwise built afresh. */
    default T get(Workload workload) {
        return workload instanceof SharingWorkload sharing ? sharing.shared(this) : build(workload);
    }

    /** Returns the thing only if the store already has it, so that a forecast can leave out its cost. */
    default @Nullable T getIfPrepared(Workload workload) {
        return workload instanceof SharingWorkload sharing ? sharing.sharedIfPrepared(this) : null;
    }
}
