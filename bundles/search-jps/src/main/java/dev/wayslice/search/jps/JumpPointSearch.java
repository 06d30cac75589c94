package dev.wayslice.search.jps;

import dev.wayslice.api.Message;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.strategy.BuiltInStrategy;
import dev.wayslice.grid.strategy.Refusals;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/**
 * Jump point search (Harabor and Grastien, 2011), with their block scans and their pruning of the points along a
 * diagonal (2014). It prepares only the walls' bits and their transpose, so it suits a map that changes often.
 */
@Component(service = SearchStrategy.class)
public final class JumpPointSearch implements BuiltInStrategy {
    private static final Set<SearchOption> OPTIONS = Set.of(
            SearchOption.HEURISTIC, SearchOption.WEIGHT, SearchOption.SEVERAL_GOALS, SearchOption.MEAN_STEP_COST);

    @Override
    public String name() {
        return "jps";
    }

    @Override
    public String description() {
        return "jump point search; next to no preparation, for maps that change";
    }

    @Override
    public int ranking() {
        return 300;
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
                ? Refusals.ofOddMovesOrCutting(workload.rules())
                : Refusals.ofTerrain(workload.grid());
    }

    @Override
    public Optional<Forecast> forecast(Workload workload) {
        return Optional.of(JumpIndex.forecast(workload));
    }

    @Override
    public boolean followsEdits(Workload workload) {
        return true;
    }

    @Override
    public SearchIndex prepare(Workload workload) {
        return new JumpIndex(workload);
    }
}
