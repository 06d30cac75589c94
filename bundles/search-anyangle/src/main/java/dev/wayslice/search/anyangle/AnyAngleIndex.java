package dev.wayslice.search.anyangle;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.CornerGraph;
import dev.wayslice.cornergraph.Corners;
import dev.wayslice.cornergraph.Cut;
import dev.wayslice.cornergraph.DeadEnds;
import dev.wayslice.cornergraph.LinkedMap;
import dev.wayslice.cornergraph.Moves;
import dev.wayslice.cornergraph.Sight;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cut map. For many queries its corners are linked once; for a few, each search links those outside dead ends. */
final class AnyAngleIndex implements SearchIndex {
    private final Corners corners;
    private final Sight sight;
    private final @Nullable LinkedMap linked;

    AnyAngleIndex(Workload workload) {
        corners = new Corners(Cut.of(workload), new Moves(workload.rules()));
        sight = new Sight(corners.cut(), workload.rules().cornerCutting());
        linked = CornerGraph.isWorthLinking(corners.count(), workload.queries())
                ? LinkedMap.withLandmarks(corners, workload::checkpoint)
                : null;
    }

    @Override
    public Optional<Route> find(Search search) {
        LinkedMap map = linked != null ? linked : LinkedMap.plain(DeadEnds.fill(corners, search), search::checkpoint);
        Optional<Route> rough = map.withFrontier(frontier -> new ThetaStar(map, sight, frontier, search).run());
        return rough.map(route -> new Tightener(corners, sight, search, route).tighten());
    }

    @Override
    public boolean isOutgrownBy(long queries) {
        return linked == null && CornerGraph.isWorthLinking(corners.count(), queries);
    }

    @Override
    public long bytes() {
        return sight.bytes() + (linked != null ? linked.bytes() : corners.bytes());
    }
}
