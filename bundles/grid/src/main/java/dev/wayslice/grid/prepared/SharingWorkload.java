package dev.wayslice.grid.prepared;

import dev.wayslice.api.plugin.Workload;
import org.jspecify.annotations.Nullable;

/** A workload that comes from the engine, and so has its store behind it. Callers go through {@link Preparer}. */
public interface SharingWorkload extends Workload {
    /** Returns a preparer's thing for this map and these rules. One thread builds it while the others wait. */
    <T> T shared(Preparer<T> preparer);

    /** Returns a preparer's thing for this map and these rules, if it has been built. */
    <T> @Nullable T sharedIfPrepared(Preparer<T> preparer);
}
