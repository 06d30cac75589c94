package dev.wayslice.search.jps;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.grid.OpenList;
import java.util.Optional;

/** A* over the jump points, with a cursor on the one that is being expanded: at first the start. */
final class JumpTree implements Successors {
    private static final int START = 0;

    private final JumpPoints points;
    private final OpenList open;
    private final double diagonal;
    private final Goals goals;
    private int current = START;
    private int x;
    private int y;
    private double cost;
    private int quarters = Quarters.ALL;

    JumpTree(JumpPoints points, double diagonal, Point start, Goals goals) {
        this.points = points;
        this.diagonal = diagonal;
        this.goals = goals;
        open = points.open();
        x = start.x();
        y = start.y();
        points.clear();
        points.update(points.at(x, y), 0, START, 0);
    }

    /** Searches from the start, with a sweeper that offers to this tree. */
    Optional<Route> find(Sweeper sweeper, Search search) {
        boolean traced = search.isTraced();
        do {
            if (goals.contains(x, y)) {
                return Optional.of(route());
            }
            search.countExpansion();
            if (traced) {
                search.trace(x, y, points.x(points.parent(current)), points.y(points.parent(current)));
            }
            for (int rest = quarters; rest != 0; rest &= rest - 1) {
                int dx = Quarters.dx(rest);
                int dy = Quarters.dy(rest);
                sweeper.offerGoals(x, y, dx, dy, sweeper.offerPoints(x, y, dx, dy));
            }
        } while (advance());
        return Optional.empty();
    }

    /**
     * Records a point that a sweep and a jump reach from the cursor, unless as good a way is known. A better way reopens
     * an expanded point, since what a point prunes is safe to prune only if a shortest way reached it.
     */
    @Override
    public void offer(int toX, int toY, int onwards) {
        double total = cost + Sweeper.length(toX - x, toY - y, diagonal);
        int point = points.at(toX, toY);
        if (total < points.cost(point)) {
            points.update(point, total, current, onwards);
            open.push(total + goals.estimateFrom(toX, toY), point);
        }
    }

    /** Moves the cursor to the most promising point that waits, and returns whether there was one. */
    private boolean advance() {
        do {
            if (open.isEmpty()) {
                return false;
            }
            current = open.pop();
            quarters = points.takeQuarters(current);
        } while (quarters == 0);
        x = points.x(current);
        y = points.y(current);
        cost = points.cost(current);
        return true;
    }

    /** Returns the route to the cursor, with the bend between each sweep and its jump put back. */
    private Route route() {
        RouteBuilder route = Route.builder().add(x, y);
        for (int point = current; point != START; point = points.parent(point)) {
            int fromX = points.x(points.parent(point));
            int fromY = points.y(points.parent(point));
            Sweeper.addBack(route, fromX, fromY, points.x(point) - fromX, points.y(point) - fromY, diagonal);
        }
        return route.buildReversed();
    }
}
