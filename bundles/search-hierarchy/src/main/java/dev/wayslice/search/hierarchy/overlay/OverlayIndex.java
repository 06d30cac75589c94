package dev.wayslice.search.hierarchy.overlay;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Pool;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A map's overlay and landmarks, which threads share; each borrows an {@link OverlaySearch} for a query. */
public final class OverlayIndex implements SearchIndex {
    private final Grid grid;
    private final Rules rules;
    private final Overlay overlay;
    private final EdgeLandmarks landmarks;
    private final long fixedBytes;
    private final Pool<OverlaySearch> searches = new Pool<>();

    /** Prepares a map under four moves, or eight that cut no corner, with tiles whose side is a power of two. */
    public OverlayIndex(Workload workload, int side, int landmarkCount) {
        grid = workload.grid();
        rules = workload.rules();
        overlay = new Overlay(workload, side);
        landmarks = new EdgeLandmarks(overlay, landmarkCount, workload);
        fixedBytes = overlay.bytes() + landmarks.bytes();
    }

    @Override
    public Optional<Route> find(Search search) {
        OverlaySearch idle = searches.poll();
        OverlaySearch nodes = idle != null ? idle : new OverlaySearch(grid, rules, overlay, landmarks);
        try {
            return nodes.find(search);
        } finally {
            searches.offer(nodes);
        }
    }

    @Override
    public long bytes() {
        return fixedBytes + searches.idleBytes(idle -> (long) OverlaySearch.BYTES_PER_NODE * overlay.tiling.nodes);
    }

    @Override
    public Map<String, Object> details() {
        Map<String, Object> details = new LinkedHashMap<>();
        details.put("nodes", overlay.tiling.nodes);
        details.put("arcs", overlay.arcCount());
        details.put("landmarks", landmarks.count);
        return details;
    }
}
