package dev.wayslice.cellsearch;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Pool;
import java.util.Optional;

/** Searches cell by cell, under any rules and on any ground. It prepares nothing but a copy of the walls. */
public final class CellIndex implements SearchIndex {
    private static final Estimate ZERO = Estimate.of(0, 0, 0);

    private final CostScale scale;
    private final Steps steps;
    private final boolean steered;
    private final Pool<CellSearch> searches = new Pool<>();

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

    @Override
    public Optional<Route> find(Search search) {
        Goals goals = new Goals(search.goals(), steered ? search.estimate() : ZERO, search.weight(), scale);
        CellSearch idle = searches.poll();
        CellSearch cells = idle != null ? idle : new CellSearch(steps, scale);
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
        return steps.bytes() + Labels.keptBytes(steps.cellCount());
    }
}
