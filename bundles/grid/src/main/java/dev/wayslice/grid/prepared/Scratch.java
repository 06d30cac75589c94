package dev.wayslice.grid.prepared;

import dev.wayslice.api.Grid;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Pool;

/**
 * Gives related maps one pool of scratch memory, so that an edit allocates none. An item may depend on the map's size and
 * on the rules, but not on its cells.
 *
 * @param <T> the type of an item
 */
public abstract class Scratch<T> implements Repairer<Pool<T>> {
    protected abstract long bytesOf(T item);

    @Override
    public final Pool<T> build(Workload workload) {
        return new Pool<>();
    }

    @Override
    public final Pool<T> repair(Pool<T> older, Grid olderGrid, Workload workload) {
        return older;
    }

    @Override
    public final long bytes(Pool<T> pool) {
        return pool.idleBytes(this::bytesOf);
    }
}
