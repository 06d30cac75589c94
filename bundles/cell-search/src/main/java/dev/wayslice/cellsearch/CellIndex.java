package dev.wayslice.cellsearch;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.BitGrid;
import dev.wayslice.grid.Pool;
import dev.wayslice.grid.WallCopies;
import dev.wayslice.grid.prepared.Scratch;
import dev.wayslice.grid.prepared.WorkingCopies;
import dev.wayslice.grid.prepared.WorkingCopies.Loan;
import dev.wayslice.grid.strategy.MapSample;
import java.util.Optional;

/** Searches cell by cell, under any rules and on any ground. It prepares nothing but a copy of the walls. */
public final class CellIndex implements SearchIndex {
    private static final Estimate ZERO = Estimate.of(0, 0, 0);

    // Times in microseconds, fitted to the benchmarks.
    private static final double COPYING_A_BYTE = 0.0003;
    private static final double EXPANDING_A_CELL = 0.08;

    // The share of the floor that is expanded with no estimate, and with one that is little help, as on terrain.
    private static final double BLIND_SHARE = 0.5;
    private static final double POORLY_STEERED_SHARE = 0.4;

    /** A goal up to this many rows and columns away is near. */
    private static final int NEAR = 16;

    /** A search for a near goal allows a detour of this many steps. */
    private static final int SHORT_DETOUR = 12;

    /** What the index holds beside the shared walls and scratch. */
    private static final int OWN_BYTES = 64;

    private static final Scratch<AStarSearch> SEARCHES = new Scratch<>() {
        @Override
        protected long bytesOf(AStarSearch search) {
            return search.bytes();
        }
    };

    private final Grid grid;
    private final Rules rules;
    private final CostScale scale;
    private final boolean steered;
    private final WorkingCopies<BitGrid> walls;
    private final Pool<AStarSearch> searches;

    private CellIndex(Workload workload, boolean steered) {
        this.steered = steered;
        grid = workload.grid();
        rules = workload.rules();
        scale = new CostScale(grid);
        walls = WallCopies.ROWS.get(workload);
        searches = SEARCHES.get(workload);
        walls.borrow().close();
    }

    /** Returns the index for A*, which steers by each search's estimate. */
    public static CellIndex steered(Workload workload) {
        return new CellIndex(workload, true);
    }

    /** Returns the index for Dijkstra's algorithm, which spreads evenly. */
    public static CellIndex blind(Workload workload) {
        return new CellIndex(workload, false);
    }

    /** Returns what a workload would cost A*, if steered, or else Dijkstra's algorithm. */
    public static Forecast forecast(Workload workload, boolean steered) {
        MapSample sample = MapSample.PREPARER.get(workload);
        double expanded = sample.floorCells() * (steered ? POORLY_STEERED_SHARE : BLIND_SHARE);
        if (steered && workload.grid().isUniform()) {
            expanded = Math.min(expanded, sample.sides() + sample.floorCells() * sample.searchedShare());
        }
        long walls = sample.bitGridBytes();
        long labels = (long) (Integer.BYTES * Math.min(sample.cells(), 2 * expanded));
        double copying = WallCopies.ROWS.isAtHand(workload) ? 0 : COPYING_A_BYTE * walls;
        return Forecast.of(copying, EXPANDING_A_CELL * expanded, walls + labels);
    }

    @Override
    public Optional<Route> find(Search search) {
        return find(search, Double.POSITIVE_INFINITY);
    }

    /**
     * Returns a shortest route if the one goal is near and takes no long detour, in time that does not go by the map's
     * size. A strategy that scans uncut rows tries this first, as on open ground its scans cross the whole map.
     */
    public Optional<Route> findNear(Search search) {
        Point start = search.start();
        Point goal = search.goals().get(0);
        boolean near = Math.abs(goal.x() - start.x()) <= NEAR && Math.abs(goal.y() - start.y()) <= NEAR;
        return near && search.goals().size() == 1 && search.options().isEmpty()
                ? find(search, search.estimate().between(start.x(), start.y(), goal.x(), goal.y()) + SHORT_DETOUR)
                : Optional.empty();
    }

    private Optional<Route> find(Search search, double limit) {
        Goals goals = new Goals(search.goals(), steered ? search.estimate() : ZERO, search.weight(), scale);
        AStarSearch idle = searches.poll();
        AStarSearch cells = idle != null ? idle : new AStarSearch(grid, rules);
        try (Loan<BitGrid> loan = walls.borrow()) {
            return cells.find(search, goals, grid, loan.copy(), limit);
        } finally {
            if (cells.isWorthKeeping()) {
                searches.offer(cells);
            }
        }
    }

    @Override
    public long bytes() {
        return OWN_BYTES + walls.ownBytes();
    }
}
