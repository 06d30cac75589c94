package dev.wayslice.search.sliced;

import static dev.wayslice.cornergraph.Frontier.FIRST_CORNER;
import static dev.wayslice.cornergraph.Frontier.START;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.cornergraph.Corners;
import dev.wayslice.cornergraph.DeadEnds;
import dev.wayslice.cornergraph.Frontier;
import dev.wayslice.grid.BitGrid;
import dev.wayslice.grid.Ints;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A search that links each corner as it expands it, and keeps only the corners that it reaches. The bends of a corridor
 * one cell wide are not even kept: it follows them to the next junction, and again for the route.
 */
final class OnDemandSearch extends CornerSearch {
    /** From this many slices up, a short search is tried before the dead ends of the whole map are filled. */
    private static final long LARGE_MATRIX = 1 << 20;

    private static final int SHORT_SEARCH = 2000;

    /** A node's note holds the moves onward and, above them, the first move from its parent if that is a corridor's. */
    private static final int ENTRANCE_SHIFT = Short.SIZE;

    private final ReachedCorners cells;
    private final Ints linked = new Ints();
    private final Corridor corridor;
    private final Point start;
    private long stepsLeft;

    private OnDemandSearch(Corners corners, Search search, @Nullable Goals steering, long steps) {
        super(corners, new Frontier(), search, steering);
        cells = new ReachedCorners(corners);
        corridor = new Corridor(corners);
        start = search.start();
        stepsLeft = steps;
        frontier.reserve(0);
    }

    static Optional<Route> find(Corners corners, Search search, @Nullable Goals steering) {
        BitGrid matrix = corners.cut().matrix();
        if ((long) matrix.width() * matrix.height() >= LARGE_MATRIX) {
            OnDemandSearch attempt = new OnDemandSearch(corners, search, steering, SHORT_SEARCH);
            Optional<Route> route = attempt.run();
            if (!attempt.givesUp()) {
                return route;
            }
        }
        return new OnDemandSearch(DeadEnds.fill(corners, search), search, steering, Long.MAX_VALUE).run();
    }

    @Override
    boolean givesUp() {
        return stepsLeft < 0;
    }

    @Override
    void expand(int node, double cost, int allowed) {
        stepsLeft--;
        linked.clear();
        corners.link(x(node), y(node), allowed, linked);
        for (int at = 0; at < linked.size(); at += 2) {
            corridor.enter(x(node), y(node), linked.get(at), linked.get(at + 1));
            int entrance = corridor.isAtBend() ? corridor.arrival() : 0;
            if (followCorridor(linked.get(at), linked.get(at + 1))) {
                offer(node, entrance, cost + corridor.length());
            }
        }
    }

    /** Goes on to the next corner that offers a choice or links to a goal, and returns whether there is one. */
    private boolean followCorridor(int firstX, int firstY) {
        while (corridor.isAtBend() && exits.goalOf(corridor.x(), corridor.y()) == null) {
            stepsLeft--;
            search.countExpansion();
            if (traced) {
                search.trace(corridor.x(), corridor.y(), corridor.previousX(), corridor.previousY());
            }
            // A corridor that comes back to its first bend is a ring with no way out.
            if (!corridor.turn() || (corridor.x() == firstX && corridor.y() == firstY)) {
                return false;
            }
        }
        return true;
    }

    private void offer(int parent, int entrance, double cost) {
        int node = FIRST_CORNER + cells.add(corridor.x(), corridor.y());
        frontier.reserve(cells.size());
        if (cost < frontier.cost(node)) {
            int note = (greedy ? ANY_WAY : corridor.onward()) | entrance << ENTRANCE_SHIFT;
            frontier.reach(node, parent, note, cost, estimateFrom(corridor.x(), corridor.y()));
        }
    }

    @Override
    void trace(int node) {
        if (frontier.note(node) >>> ENTRANCE_SHIFT == 0) {
            super.trace(node);
        } else {
            // A line from the parent would cross the walls that the corridor winds between.
            retrace(frontier.parent(node), node, null);
            search.trace(x(node), y(node), corridor.previousX(), corridor.previousY());
        }
    }

    @Override
    void fillIn(int parent, int node, RouteBuilder route) {
        if (frontier.note(node) >>> ENTRANCE_SHIFT == 0) {
            super.fillIn(parent, node, route);
        } else {
            retrace(parent, node, route);
        }
    }

    private void retrace(int parent, int node, @Nullable RouteBuilder route) {
        corridor.leave(x(parent), y(parent), frontier.note(node) >>> ENTRANCE_SHIFT);
        for (int bends = 1; ; bends++) {
            if (route != null) {
                route.add(corridor.x(), corridor.y());
            }
            if (corridor.x() == x(node) && corridor.y() == y(node)) {
                return;
            }
            if (bends % 16_384 == 0) {
                search.checkpoint();
            }
            corridor.turn();
        }
    }

    @Override
    int x(int node) {
        return node == START ? start.x() : cells.x(node - FIRST_CORNER);
    }

    @Override
    int y(int node) {
        return node == START ? start.y() : cells.y(node - FIRST_CORNER);
    }
}
