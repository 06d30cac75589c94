package dev.wayslice.search.dijkstra;

import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cellsearch.CellIndex;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Dijkstra's algorithm over the cells: it expands every cell that is nearer than the goal. */
@Component(service = SearchStrategy.class)
public final class Dijkstra implements SearchStrategy {
    private static final Set<SearchOption> OPTIONS = Set.of(SearchOption.FEWEST_TURNS, SearchOption.SEVERAL_GOALS);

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
    public SearchIndex prepare(Workload workload) {
        return CellIndex.blind(workload);
    }
}
