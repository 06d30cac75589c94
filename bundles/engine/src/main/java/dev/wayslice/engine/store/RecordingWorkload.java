package dev.wayslice.engine.store;

import dev.wayslice.grid.prepared.SharingWorkload;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A workload that reports which shared items a build asks for, so that they are counted with what it builds. */
public interface RecordingWorkload extends SharingWorkload {
    /** Adds the items asked for from now on to a set, or to none, and returns the set that was in use before. */
    @Nullable
    Set<SharedItem<?>> recordInto(@Nullable Set<SharedItem<?>> used);
}
