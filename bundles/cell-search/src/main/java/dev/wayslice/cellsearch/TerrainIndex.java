package dev.wayslice.cellsearch;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Pool;
import dev.wayslice.grid.prepared.Scratch;
import java.util.Optional;

/**
 * Searches terrain with buckets in place of a heap. What buckets cannot serve goes to a {@link CellIndex}: a weight,
 * the fewest turns, and an estimate that may be inconsistent.
 */
public final class TerrainIndex implements SearchIndex {
    /** Past this ratio of the dearest ground to the cheapest, sums might overflow. */
    private static final double WIDEST_RANGE = 1e200;

    private static final Estimate ZERO = Estimate.of(0, 0, 0);

    private static final Scratch<TerrainSearch> SEARCHES = new Scratch<>() {
        @Override
        protected long bytesOf(TerrainSearch search) {
            return search.bytes();
        }
    };

    private final Grid grid;
    private final Rules rules;
    private final CostScale scale;
    private final boolean steered;
    private final CellIndex general;
    private final Pool<TerrainSearch> searches;

    private TerrainIndex(Workload workload, boolean steered, CellIndex general) {
        grid = workload.grid();
        rules = workload.rules();
        scale = new CostScale(grid);
        this.steered = steered;
        this.general = general;
        searches = SEARCHES.get(workload);
    }

    /** Returns the index that suits a map's ground: for A* if steered, and else for Dijkstra's algorithm. */
    public static SearchIndex orCellIndex(Workload workload, boolean steered) {
        CellIndex general = steered ? CellIndex.steered(workload) : CellIndex.blind(workload);
        Grid grid = workload.grid();
        return grid.isUniform() || grid.dearestCost() / grid.cheapestCost() > WIDEST_RANGE
                ? general
                : new TerrainIndex(workload, steered, general);
    }

    @Override
    public Optional<Route> find(Search search) {
        Estimate estimate = steered ? search.estimate() : ZERO;
        if (search.options().contains(SearchOption.FEWEST_TURNS)
                || search.weight() != 1
                || !estimate.hasCoefficients()
                || !estimate.isAdmissible(rules)) {
            return general.find(search);
        }
        TerrainSearch idle = searches.poll();
        TerrainSearch cells = idle != null ? idle : new TerrainSearch(rules, scale);
        Optional<Route> route = cells.find(search, new Goals(search.goals(), estimate, 1, scale), grid, steered);
        searches.offer(cells);
        return route;
    }

    @Override
    public long bytes() {
        return general.bytes();
    }
}
