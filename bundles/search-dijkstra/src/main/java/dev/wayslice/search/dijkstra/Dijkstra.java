package dev.wayslice.search.dijkstra;

import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cellsearch.CellIndex;
import dev.wayslice.cellsearch.TerrainIndex;
import dev.wayslice.grid.strategy.BuiltInStrategy;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Dijkstra's algorithm over the cells: it expands every cell that is nearer than the goal. */
@Component(service = SearchStrategy.class)
public final class Dijkstra implements BuiltInStrategy {
    private static final Set<SearchOption> OPTIONS =
            Set.of(SearchOption.FEWEST_TURNS, SearchOption.SEVERAL_GOALS, SearchOption.MEAN_STEP_COST);

    @Override
    public String name() {
        return "dijkstra";
    }

    @Override
    public String description() {
        return "Dijkstra's algorithm; spreads evenly, with no heuristic";
    }

    @Override
    public int ranking() {
        return 100;
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    public Set<SearchOption> options() {
        return OPTIONS;
    }

    @Override
    public Optional<Forecast> forecast(Workload workload) {
        return Optional.of(CellIndex.forecast(workload, false));
    }

    @Override
    public boolean followsEdits(Workload workload) {
        return true;
    }

    @Override
    public SearchIndex prepare(Workload workload) {
        return TerrainIndex.orCellIndex(workload, false);
    }
}
