package dev.wayslice.engine.store;

import dev.wayslice.api.Grid;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Clearance;
import dev.wayslice.grid.prepared.Preparer;
import org.jspecify.annotations.Nullable;

/** Derives the map in which a clearance has been turned into walls. */
public final class ClearedGrid implements Preparer<Grid> {
    private final double radius;

    public ClearedGrid(double radius) {
        this.radius = radius;
    }

    @Override
    public Grid build(Workload workload) {
        return Clearance.apply(workload.grid(), radius, workload::checkpoint);
    }

    @Override
    public long bytes(Grid cleared) {
        return PreparedMap.bytesOf(cleared);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClearedGrid cleared && radius == cleared.radius;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(radius);
    }
}
