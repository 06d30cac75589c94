package dev.wayslice.search.sliced;

import static dev.wayslice.cornergraph.Frontier.GOAL;
import static dev.wayslice.cornergraph.Frontier.NONE;
import static dev.wayslice.cornergraph.Frontier.START;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.cornergraph.Corners;
import dev.wayslice.cornergraph.Frontier;
import dev.wayslice.cornergraph.GoalLinks;
import dev.wayslice.cornergraph.MoveRules;
import dev.wayslice.grid.Ints;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of A* over corners. Subclasses say where the links come from. */
abstract class CornerSearch {
    /** The low half of a node's note is the set of ways by which a shortest route may go on from it. */
    static final int ANY_WAY = 0xFFFF;

    final Corners corners;
    final MoveRules moves;
    final Frontier frontier;
    final Search search;
    final GoalLinks exits;
    final boolean traced;

    /**
     * A weighted search keeps its bound without reopening nodes, and is much quicker so. It may then reach a corner by
     * a detour, and must not rule out turns as though it had come the shortest way.
     */
    final boolean greedy;

    private final Point firstGoal;

    /** The estimate, unless it is the plain one: the length over open ground to a single goal. */
    private final @Nullable Goals steering;

    CornerSearch(Corners corners, Frontier frontier, Search search, @Nullable Goals steering) {
        this.corners = corners;
        this.frontier = frontier;
        this.search = search;
        moves = corners.moves();
        exits = new GoalLinks(moves);
        traced = search.isTraced();
        greedy = search.weight() > 1 && search.estimate().hasCoefficients();
        firstGoal = search.goals().get(0);
        this.steering = steering;
    }

    /** Adds to the exits each corner that links to a goal, leaving out any that the start is known not to reach. */
    void linkGoals() {
        Ints linked = new Ints();
        for (Point goal : search.goals()) {
            search.checkpoint();
            linked.clear();
            corners.link(goal.x(), goal.y(), MoveRules.ALL, linked);
            for (int at = 0; at < linked.size(); at += 2) {
                exits.add(goal, linked.get(at), linked.get(at + 1));
            }
        }
    }

    /** Offers the frontier each corner that a node links to in the allowed ways. */
    abstract void expand(int node, double cost, int allowed);

    abstract int x(int node);

    abstract int y(int node);

    /** Returns whether to stop without an answer. */
    boolean givesUp() {
        return false;
    }

    /** Adds the legs from a node's parent to the node. */
    void fillIn(int parent, int node, RouteBuilder route) {
        moves.fillIn(x(parent), y(parent), x(node), y(node), route);
    }

    final Optional<Route> run() {
        Point start = search.start();
        for (Point goal : search.goals()) {
            search.checkpoint();
            if (corners.reachesDirectly(start.x(), start.y(), goal.x(), goal.y())) {
                exits.add(goal, start.x(), start.y());
            }
        }
        // No route is shorter than a direct one to the only goal.
        boolean direct = !exits.isEmpty() && search.goals().size() == 1;
        if (!direct) {
            linkGoals();
        }
        if (exits.isEmpty()) {
            return Optional.empty();
        }
        frontier.reach(START, START, direct ? 0 : ANY_WAY, 0, 0);
        for (int node = frontier.next(); node != NONE && !givesUp(); node = frontier.next()) {
            if (node == GOAL) {
                return Optional.of(route());
            }
            visit(node);
        }
        return Optional.empty();
    }

    private void visit(int node) {
        int x = x(node);
        int y = y(node);
        search.countExpansion();
        if (traced) {
            trace(node);
        }
        double cost = frontier.cost(node);
        if (greedy) {
            frontier.settle(node);
        }
        int allowed = frontier.note(node) & ANY_WAY;
        if (allowed != 0) {
            expand(node, cost, allowed);
        }
        // Offered last, so that it comes out before the corners that tie with it.
        Point goal = exits.goalOf(x, y);
        if (goal != null && cost + moves.length(goal.x() - x, goal.y() - y) < frontier.cost(GOAL)) {
            frontier.reach(GOAL, node, 0, cost + moves.length(goal.x() - x, goal.y() - y), 0);
        }
    }

    void trace(int node) {
        search.trace(x(node), y(node), x(frontier.parent(node)), y(frontier.parent(node)));
    }

    /** Returns whether the query leaves the estimate to the strategy. */
    final boolean isPlain() {
        return steering == null;
    }

    final double estimateFrom(int x, int y) {
        return steering == null ? moves.length(firstGoal.x() - x, firstGoal.y() - y) : steering.estimateFrom(x, y);
    }

    private Route route() {
        RouteBuilder route = Route.builder().add(x(START), y(START));
        Ints way = frontier.wayToGoal();
        int last = START;
        for (int node = way.pop(); node != GOAL; node = way.pop()) {
            fillIn(last, node, route);
            last = node;
        }
        Point goal = Objects.requireNonNull(exits.goalOf(x(last), y(last)));
        moves.fillIn(x(last), y(last), goal.x(), goal.y(), route);
        return route.build();
    }
}
