package dev.wayslice.search.anyangle;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.Corners;
import dev.wayslice.cornergraph.DeadEnds;
import dev.wayslice.cornergraph.LineOfSight;
import dev.wayslice.cornergraph.LinkEstimate;
import dev.wayslice.cornergraph.LinkedMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cut map. For many queries its corners are linked once; for a few, each search links those outside dead ends. */
final class AnyAngleIndex implements SearchIndex {
    private final LinkEstimate estimate;
    private final Corners corners;
    private final LineOfSight sight;
    private final @Nullable LinkedMap linked;

    AnyAngleIndex(Workload workload) {
        estimate = LinkEstimate.PREPARER.get(workload);
        corners = estimate.corners();
        sight = new LineOfSight(corners.cut(), workload.rules().cornerCutting());
        linked = estimate.isWorthLinking(workload.queries()) ? LinkedMap.PREPARER.get(workload) : null;
    }

    @Override
    public Optional<Route> find(Search search) {
        LinkedMap map = linked != null ? linked : LinkedMap.plain(DeadEnds.fill(corners, search), search::checkpoint);
        Optional<Route> rough = map.withFrontier(frontier -> new ThetaStar(map, sight, frontier, search).run());
        return rough.map(route -> new Tightener(corners, sight, search, route).tighten());
    }

    @Override
    public boolean isOutgrownBy(long queries) {
        return linked == null && estimate.isWorthLinking(queries);
    }

    @Override
    public long bytes() {
        return sight.bytes();
    }
}
