package dev.wayslice.cellsearch;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Pool;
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

    private final CostScale scale;
    private final Steps steps;
    private final boolean steered;
    private final Pool<AStarSearch> searches = new Pool<>();

    private CellIndex(Workload workload, boolean steered) {
        this.steered = steered;
        scale = new CostScale(workload.grid());
        steps = new Steps(workload.grid(), workload.rules(), scale);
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
        return Forecast.of(COPYING_A_BYTE * walls, EXPANDING_A_CELL * expanded, walls + labels);
    }

    @Override
    public Optional<Route> find(Search search) {
        Goals goals = new Goals(search.goals(), steered ? search.estimate() : ZERO, search.weight(), scale);
        AStarSearch idle = searches.poll();
        AStarSearch cells = idle != null ? idle : new AStarSearch(steps, scale);
        try {
            return cells.find(search, goals);
        } finally {
            if (cells.isWorthKeeping()) {
                searches.offer(cells);
            }
        }
    }

    @Override
    public long bytes() {
        return steps.bytes() + searches.idleBytes(AStarSearch::bytes);
    }
}
