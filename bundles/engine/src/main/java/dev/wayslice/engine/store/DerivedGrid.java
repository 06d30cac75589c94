package dev.wayslice.engine.store;

import dev.wayslice.api.Area;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Inflation;
import dev.wayslice.api.Query;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Clearance;
import dev.wayslice.grid.Inflater;
import dev.wayslice.grid.prepared.Repairer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Derives the map in which a clearance has become walls and an inflation has become costs. Both go by the original
 * walls. After an edit only the cells within reach of it are derived again, as an edit of the earlier derived map.
 */
public final class DerivedGrid implements Repairer<Grid> {
    private static final int MOST_AREAS = 4096;

    /** Deriving a window cell by cell costs about this many times as much as a cell of the whole map does. */
    private static final int WINDOW_COST = 4;

    private static final int FEW_CELLS = 4096;

    private final double clearance;
    private final double radius;
    private final double strength;

    private DerivedGrid(double clearance, double radius, double strength) {
        this.clearance = clearance;
        this.radius = radius;
        this.strength = strength;
    }

    /** Returns the derivation that a query asks for, or null if it searches its map as it is. */
    public static @Nullable DerivedGrid of(Query query) {
        Inflation inflation = query.inflation().orElse(null);
        if (inflation != null && inflation.radius() > 0 && inflation.strength() > 0) {
            return new DerivedGrid(query.clearance(), inflation.radius(), inflation.strength());
        }
        return query.clearance() > 0 ? new DerivedGrid(query.clearance(), 0, 0) : null;
    }

    @Override
    public Grid build(Workload workload) {
        return derive(workload.grid(), workload);
    }

    private Grid derive(Grid grid, Workload workload) {
        Runnable checkpoint = workload::checkpoint;
        Grid inflated = radius > 0 ? Inflater.apply(grid, new Inflation(radius, strength), checkpoint) : grid;
        return clearance > 0 ? Clearance.apply(inflated, clearance, checkpoint) : inflated;
    }

    @Override
    public Grid repair(Grid older, Grid olderGrid, Workload workload) {
        Grid grid = workload.grid();
        List<Area> changes = grid.changesFrom(olderGrid, MOST_AREAS).orElse(null);
        if (changes == null || !grid.frame().equals(older.frame())) {
            return build(workload);
        }
        // The clearance has a little slack for rounding.
        int reach = (int) Math.min(Grid.MAX_SIDE, Math.max(clearance * (1 + 1e-6), radius));
        List<Area> windows = windows(changes, reach, grid);
        long cells = 0;
        for (Area window : windows) {
            cells += cells(widened(window, reach, grid));
        }
        if (WINDOW_COST * cells > FEW_CELLS + ((long) grid.width() * grid.height())) {
            return build(workload);
        }
        GridBuilder derived = older.toBuilder();
        for (Area window : windows) {
            Area source = widened(window, reach, grid);
            GridBuilder part = Grid.builder(source.right() - source.left() + 1, source.bottom() - source.top() + 1);
            copy(grid, source, part, -source.left(), -source.top());
            Area inner = new Area(
                    window.left() - source.left(),
                    window.top() - source.top(),
                    window.right() - source.left(),
                    window.bottom() - source.top());
            copy(derive(part.build(), workload), inner, derived, source.left(), source.top());
        }
        return derived.start(grid.start().orElse(null))
                .goals(grid.goals())
                .reading(grid.reading())
                .build();
    }

    /** Returns the cells within reach of the changes, with neighbours joined where that saves work. */
    private static List<Area> windows(List<Area> changes, int reach, Grid grid) {
        List<Area> windows = new ArrayList<>();
        for (Area change : changes) {
            Area window = widened(change, reach, grid);
            for (int i = windows.size() - 1; i >= 0; i--) {
                Area other = windows.get(i);
                Area both = new Area(
                        Math.min(window.left(), other.left()),
                        Math.min(window.top(), other.top()),
                        Math.max(window.right(), other.right()),
                        Math.max(window.bottom(), other.bottom()));
                if (cells(both) <= cells(window) + cells(other)) {
                    windows.remove(i);
                    window = both;
                }
            }
            windows.add(window);
        }
        return windows;
    }

    private static Area widened(Area area, int reach, Grid grid) {
        return new Area(
                Math.max(0, area.left() - reach),
                Math.max(0, area.top() - reach),
                Math.min(grid.width() - 1, area.right() + reach),
                Math.min(grid.height() - 1, area.bottom() + reach));
    }

    private static long cells(Area area) {
        return (area.right() - area.left() + 1L) * (area.bottom() - area.top() + 1L);
    }

    private static void copy(Grid from, Area area, GridBuilder to, int dx, int dy) {
        for (int y = area.top(); y <= area.bottom(); y++) {
            for (int x = area.left(); x <= area.right(); x++) {
                double cost = from.cost(x, y);
                if (cost != Double.POSITIVE_INFINITY) {
                    to.cost(x + dx, y + dy, cost);
                } else if (from.isFence(x, y)) {
                    to.fence(x + dx, y + dy);
                } else {
                    to.block(x + dx, y + dy);
                }
            }
        }
    }

    @Override
    public long bytes(Grid derived) {
        return derived.bytes();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DerivedGrid derived
                && clearance == derived.clearance
                && radius == derived.radius
                && strength == derived.strength;
    }

    @Override
    public int hashCode() {
        // Adding 0 makes both zeros alike.
        return (((Double.hashCode(clearance + 0.0) * 31) + Double.hashCode(radius)) * 31) + Double.hashCode(strength);
    }
}
