package dev.wayslice.search.sliced;

import dev.wayslice.api.Message;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.CornerCosts;
import dev.wayslice.cornergraph.Corners;
import dev.wayslice.cornergraph.Cut;
import dev.wayslice.cornergraph.MoveRules;
import dev.wayslice.grid.strategy.BuiltInStrategy;
import dev.wayslice.grid.strategy.Refusals;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/**
 * Sliced A*: {@linkplain Cut cut} the map at its wall edges, find the {@linkplain Corners corners and link them},
 * {@linkplain CornerSearch search} the corners, and {@linkplain MoveRules#fillIn fill in} the legs.
 */
@Component(service = SearchStrategy.class)
public final class Sliced implements BuiltInStrategy {
    private static final Set<SearchOption> OPTIONS = Set.of(
            SearchOption.HEURISTIC, SearchOption.WEIGHT, SearchOption.SEVERAL_GOALS, SearchOption.MEAN_STEP_COST);

    @Override
    public String name() {
        return "sliced";
    }

    @Override
    public String description() {
        return "A* over the corners of the map cut at its wall edges; uniform ground, 4 or 8 moves";
    }

    @Override
    public int ranking() {
        return 400;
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
    public Optional<Message> refusalMessage(Workload workload) {
        return workload.grid().isUniform()
                ? Refusals.ofOddMoves(workload.rules())
                : Refusals.ofTerrain(workload.grid());
    }

    @Override
    public Optional<Forecast> forecast(Workload workload) {
        CornerCosts costs = new CornerCosts(workload);
        return Optional.of(CornerCosts.isForRepairs(workload) ? costs.ofRepairedSearch() : costs.ofSearch());
    }

    @Override
    public boolean followsEdits(Workload workload) {
        return CornerCosts.isForRepairs(workload);
    }

    @Override
    public SearchIndex prepare(Workload workload) {
        return followsEdits(workload) ? new EditedIndex(workload) : new SlicedIndex(workload);
    }
}
