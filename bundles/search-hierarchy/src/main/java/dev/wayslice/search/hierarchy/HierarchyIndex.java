package dev.wayslice.search.hierarchy;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Pool;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A map's hierarchy and its core, which threads share; each borrows a {@link Finder} for the length of a query. */
final class HierarchyIndex implements SearchIndex {
    private final Ground ground;
    private final Hierarchy hierarchy;
    private final Core core;
    private final Pool<Finder> finders = new Pool<>();

    HierarchyIndex(Tuning tuning, Workload workload) {
        ground = workload.grid().isUniform()
                ? new CornerGround(tuning, workload)
                : new CellGround(workload.grid(), workload.rules());
        hierarchy = new Hierarchy(ground, tuning, workload);
        long room = tuning.roomForCore(ground.sharedBytes() + bytesBelowCore() + Finder.bytes(hierarchy));
        core = hierarchy.contracted == hierarchy.size
                ? new LabelledCore(hierarchy, room, tuning.labelWork(), workload)
                : new SearchedCore(ground, hierarchy, room, workload);
    }

    @Override
    public Optional<Route> find(Search search) {
        Finder finder = finders.poll();
        if (finder == null) {
            finder = new Finder(ground, hierarchy, core);
        }
        Optional<Route> route = finder.find(search);
        // Not reached if the search was stopped, which leaves the finder half way.
        finders.offer(finder);
        return route;
    }

    @Override
    public long bytes() {
        return bytesBelowCore() + core.bytes() + finders.idleBytes(finder -> Finder.bytes(hierarchy));
    }

    private long bytesBelowCore() {
        return ground.bytes() + hierarchy.bytes();
    }

    @Override
    public Map<String, Object> details() {
        Map<String, Object> details = new LinkedHashMap<>();
        details.put("nodes", hierarchy.size);
        details.put("shortcuts", hierarchy.shortcuts);
        details.put("core", hierarchy.size - hierarchy.contracted);
        details.put("labelled", hierarchy.contracted - core.start());
        return details;
    }
}
