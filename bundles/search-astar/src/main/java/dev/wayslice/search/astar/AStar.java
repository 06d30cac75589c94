package dev.wayslice.search.astar;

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

/** A* over the cells (Hart, Nilsson and Raphael, 1968): the yardstick, and the answer to whatever others refuse. */
@Component(service = SearchStrategy.class)
public final class AStar implements BuiltInStrategy {
    private static final Set<SearchOption> OPTIONS = Set.of(
            SearchOption.HEURISTIC,
            SearchOption.WEIGHT,
            SearchOption.FEWEST_TURNS,
            SearchOption.SEVERAL_GOALS,
            SearchOption.MEAN_STEP_COST);

    @Override
    public String name() {
        return "astar";
    }

    @Override
    public String description() {
        return "A* over the cells; any rules, any terrain";
    }

    @Override
    public int ranking() {
        return 200;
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
        return Optional.of(CellIndex.forecast(workload, true));
    }

    @Override
    public boolean followsEdits(Workload workload) {
        return true;
    }

    @Override
    public SearchIndex prepare(Workload workload) {
        return TerrainIndex.orCellIndex(workload, true);
    }
}
