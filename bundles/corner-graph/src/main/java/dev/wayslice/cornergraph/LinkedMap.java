package dev.wayslice.cornergraph;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.Ints;
import dev.wayslice.grid.Pool;
import java.util.Optional;
import java.util.function.Function;

/** What the searches on one fully linked map share: the graph, its regions and landmarks, and scratch memory. */
public final class LinkedMap {
    private static final int FRONTIER_BYTES_PER_CORNER = 20;

    private final CornerGraph graph;
    private final Regions regions;
    private final Landmarks landmarks;
    private final Pool<Frontier> frontiers = new Pool<>();

    private LinkedMap(Corners corners, boolean withLandmarks, Runnable checkpoint) {
        graph = new CornerGraph(corners, checkpoint);
        regions = new Regions(graph);
        landmarks = new Landmarks(graph, withLandmarks ? regions.cornerOfLargest() : CellNumbers.ABSENT, checkpoint);
    }

    /** Links a map for many searches. */
    public static LinkedMap withLandmarks(Corners corners, Runnable checkpoint) {
        return new LinkedMap(corners, true, checkpoint);
    }

    /** Links a map for one search, which would not repay landmarks. */
    public static LinkedMap plain(Corners corners, Runnable checkpoint) {
        return new LinkedMap(corners, false, checkpoint);
    }

    public CornerGraph graph() {
        return graph;
    }

    public Landmarks landmarks() {
        return landmarks;
    }

    /**
     * Lists the corners that a search's start links to, and adds the exits to each goal in the same region.
     *
     * @return the landmarks' distances to the goal; none if there are several goals
     */
    public double[] linkEnds(Search search, Ints fromStart, Exits exits) {
        graph.link(search.start().x(), search.start().y(), fromStart);
        Ints linked = new Ints();
        for (Point goal : search.goals()) {
            linked.clear();
            graph.link(goal.x(), goal.y(), linked);
            if (regions.joins(fromStart, linked)) {
                exits.add(goal, graph, linked);
            }
            if (search.goals().size() == 1) {
                return landmarks.distancesTo(goal, linked);
            }
            search.checkpoint();
        }
        return new double[0];
    }

    /** Lends a search an empty frontier with room for every corner. */
    public Optional<Route> withFrontier(Function<Frontier, Optional<Route>> search) {
        Frontier idle = frontiers.poll();
        Frontier frontier = idle != null ? idle : new Frontier();
        frontier.reserve(graph.size());
        try {
            return search.apply(frontier);
        } finally {
            frontier.clear();
            frontiers.offer(frontier);
        }
    }

    public long bytes() {
        return graph.bytes() + regions.bytes() + landmarks.bytes() + (long) FRONTIER_BYTES_PER_CORNER * graph.size();
    }
}
