package dev.wayslice.grid.prepared;

import dev.wayslice.api.Area;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Workload;
import java.util.List;

/**
 * Describes a working copy of something about a map, which is changed in place to follow the map's edits. Searches thus
 * read flat arrays, and an edit still costs only what it changes. {@link WorkingCopies} lends them out.
 *
 * @param <C> the type of a copy
 */
public abstract class Follower<C> implements Repairer<WorkingCopies<C>> {
    /** Makes a copy for a map. */
    protected abstract C create(Grid grid, Rules rules);

    /** Makes a copy fit a grid that differs in some areas from the one that it fitted. No search is using it. */
    protected abstract void follow(C copy, Grid grid, List<Area> changes);

    protected abstract long bytesOf(C copy);

    /** Returns whether searches only read a copy, so that all those on one grid can share it. */
    protected abstract boolean isReadOnly();

    @Override
    public final WorkingCopies<C> build(Workload workload) {
        return new WorkingCopies<>(this, workload.grid(), workload.rules());
    }

    @Override
    public final WorkingCopies<C> repair(WorkingCopies<C> older, Grid olderGrid, Workload workload) {
        return older.forRelative(workload.grid());
    }

    @Override
    public final long bytes(WorkingCopies<C> copies) {
        return copies.sharedBytes();
    }
}
