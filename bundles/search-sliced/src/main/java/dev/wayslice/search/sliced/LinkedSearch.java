package dev.wayslice.search.sliced;

import static dev.wayslice.cornergraph.Frontier.FIRST_CORNER;
import static dev.wayslice.cornergraph.Frontier.START;

import dev.wayslice.api.Point;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.cornergraph.CornerGraph;
import dev.wayslice.cornergraph.Frontier;
import dev.wayslice.cornergraph.LinkedMap;
import dev.wayslice.grid.Ints;
import org.jspecify.annotations.Nullable;

/** A search over links that were all made beforehand; only the start and the goals are left to link. */
final class LinkedSearch extends CornerSearch {
    private final LinkedMap map;
    private final CornerGraph graph;
    private final TurnTable turns;
    private final Point start;
    private final Ints fromStart = new Ints();
    private double[] landmarksToGoal = new double[0];

    LinkedSearch(LinkedMap map, TurnTable turns, Frontier frontier, Search search, @Nullable Goals steering) {
        super(map.graph().corners(), frontier, search, steering);
        this.map = map;
        graph = map.graph();
        this.turns = turns;
        start = search.start();
    }

    @Override
    void linkGoals() {
        double[] toGoal = map.linkEnds(search, fromStart, exits);
        if (isPlain()) {
            landmarksToGoal = toGoal;
        }
    }

    @Override
    void expand(int node, double cost, int allowed) {
        if (node == START) {
            for (int i = 0; i < fromStart.size(); i++) {
                int corner = fromStart.get(i);
                int kind = turns.kindOf(start.x(), start.y(), corner);
                offer(corner, START, kind, graph.lengthTo(corner, start.x(), start.y()));
            }
            return;
        }
        int end = graph.firstLink(node - FIRST_CORNER + 1);
        for (int link = graph.firstLink(node - FIRST_CORNER); link < end; link++) {
            if ((allowed >>> turns.kindOf(link) & 1) != 0) {
                offer(graph.target(link), node, turns.kindOf(link), cost + graph.length(link));
            }
        }
    }

    private void offer(int corner, int parent, int kind, double cost) {
        if (cost >= frontier.cost(FIRST_CORNER + corner)) {
            return;
        }
        int x = graph.x(corner);
        int y = graph.y(corner);
        int onward = greedy ? ANY_WAY : turns.following(kind, corner);
        if (onward != 0 || exits.goalOf(x, y) != null) {
            double estimate = map.landmarks().bound(corner, landmarksToGoal, estimateFrom(x, y));
            frontier.reach(FIRST_CORNER + corner, parent, onward, cost, estimate);
        }
    }

    @Override
    int x(int node) {
        return node == START ? start.x() : graph.x(node - FIRST_CORNER);
    }

    @Override
    int y(int node) {
        return node == START ? start.y() : graph.y(node - FIRST_CORNER);
    }
}
