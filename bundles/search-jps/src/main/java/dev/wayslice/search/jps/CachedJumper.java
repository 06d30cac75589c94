package dev.wayslice.search.jps;

import static dev.wayslice.cornergraph.Frontier.FIRST_CORNER;
import static dev.wayslice.cornergraph.Frontier.GOAL;
import static dev.wayslice.cornergraph.Frontier.NONE;
import static dev.wayslice.cornergraph.Frontier.START;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.cornergraph.Frontier;
import dev.wayslice.cornergraph.LinkCache;
import dev.wayslice.grid.BitGrid;
import java.util.Optional;

/**
 * One search on an edited map. It sweeps only from the points whose successors are not {@linkplain KnownJumps known},
 * and stays out of the dead ends that earlier searches have been to the end of, unless a goal lies there.
 */
final class CachedJumper implements Successors {
    private final LinkCache links;
    private final Frontier frontier;
    private final Sweeper sweeper;
    private final double diagonal;
    private final Goals goals;
    private final Search search;
    private final Point start;
    private final int goalBox;

    // The node that is being expanded.
    private int node = START;
    private int x;
    private int y;
    private double cost;

    private Offers offers = Offers.OF_START;

    // The goal that the node GOAL stands for.
    private int goalX;
    private int goalY;

    CachedJumper(BitGrid walls, BitGrid transposed, LinkCache links, double diagonal, Goals goals, Search search) {
        this.links = links;
        this.diagonal = diagonal;
        this.goals = goals;
        this.search = search;
        frontier = links.emptyFrontier();
        sweeper = new Sweeper(walls, transposed, diagonal, this, search);
        start = search.start();
        goalBox = links.boxAround(goals.area());
    }

    Optional<Route> find() {
        boolean traced = search.isTraced();
        if (goals.contains(start.x(), start.y())) {
            return Optional.of(Route.builder().add(start.x(), start.y()).build());
        }
        frontier.reach(START, START, Quarters.ALL, 0, 0);
        for (node = frontier.next(); node != GOAL; node = frontier.next()) {
            if (node == NONE) {
                return Optional.empty();
            }
            x = x(node);
            y = y(node);
            cost = frontier.cost(node);
            search.countExpansion();
            if (traced) {
                search.trace(x, y, x(frontier.parent(node)), y(frontier.parent(node)));
            }
            for (int quarters = frontier.note(node); quarters != 0; quarters &= quarters - 1) {
                if (node == START) {
                    leaveStart(Quarters.dx(quarters), Quarters.dy(quarters));
                } else {
                    followLinks(quarters);
                }
            }
        }
        return Optional.of(route());
    }

    private void leaveStart(int dx, int dy) {
        offers = Offers.OF_START;
        offerGoals(dx, dy, sweeper.offerPoints(x, y, dx, dy));
    }

    private void offerGoals(int dx, int dy, int steps) {
        offers = Offers.OF_GOALS;
        sweeper.offerGoals(x, y, dx, dy, steps);
    }

    /** Reaches the successors in the first of some quarters. */
    private void followLinks(int quarters) {
        int list = links.list(node - FIRST_CORNER, Integer.numberOfTrailingZeros(quarters));
        if (!links.holds(list)) {
            link(list, Quarters.dx(quarters), Quarters.dy(quarters));
        }
        for (int link = links.firstLink(list), end = links.endOfLinks(list); link < end; link++) {
            reach(links.target(link), links.note(link), cost + links.length(link));
        }
        if (links.meets(list, goalBox)) {
            offerGoals(Quarters.dx(quarters), Quarters.dy(quarters), links.noteOfList(list));
        }
        links.findDeadEnd(list);
    }

    private void link(int list, int dx, int dy) {
        offers = Offers.TO_KEEP;
        int steps = sweeper.offerPoints(x, y, dx, dy);
        links.finish(list, sweeper.extent(x, y, dx, dy, steps), steps);
    }

    /** A better way reopens an expanded point, as in {@link JumpTree#offer}. */
    private void reach(int point, int onwards, double total) {
        if (total < frontier.cost(FIRST_CORNER + point)) {
            int useful = onwards;
            for (int rest = onwards; rest != 0; rest &= rest - 1) {
                int list = links.list(point, Integer.numberOfTrailingZeros(rest));
                if (links.isDeadEnd(list) && !links.meets(list, goalBox)) {
                    useful ^= Integer.lowestOneBit(rest);
                }
            }
            if (useful == 0) {
                frontier.reachDeadEnd(FIRST_CORNER + point, node, total);
            } else {
                double estimate = goals.estimateFrom(links.x(point), links.y(point));
                frontier.reach(FIRST_CORNER + point, node, useful, total, estimate);
            }
        }
    }

    @Override
    public void offer(int toX, int toY, int onwards) {
        double length = Sweeper.length(toX - x, toY - y, diagonal);
        if (offers == Offers.TO_KEEP) {
            links.add(toX, toY, onwards, length);
        } else if (offers == Offers.OF_START) {
            reach(links.numberOf(toX, toY), onwards, length);
        } else if (cost + length < frontier.cost(GOAL)) {
            goalX = toX;
            goalY = toY;
            frontier.reach(GOAL, node, 0, cost + length, 0);
        }
    }

    private int x(int of) {
        return of == START ? start.x() : of == GOAL ? goalX : links.x(of - FIRST_CORNER);
    }

    private int y(int of) {
        return of == START ? start.y() : of == GOAL ? goalY : links.y(of - FIRST_CORNER);
    }

    private Route route() {
        RouteBuilder route = Route.builder().add(goalX, goalY);
        for (int at = GOAL; at != START; at = frontier.parent(at)) {
            int from = frontier.parent(at);
            Sweeper.addBack(route, x(from), y(from), x(at) - x(from), y(at) - y(from), diagonal);
        }
        return route.buildReversed();
    }

    /** What the sweeper is offering. */
    private enum Offers {
        OF_START,
        TO_KEEP,
        OF_GOALS
    }
}
