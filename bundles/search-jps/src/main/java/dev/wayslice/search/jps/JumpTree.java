package dev.wayslice.search.jps;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.grid.OpenList;

/** A* over the jump points, with a cursor on the one that is being expanded: at first the start. */
final class JumpTree {
    /** At this cost a diagonal step that cuts no corner saves nothing, so four moves give a shortest route. */
    static final double NO_DIAGONALS = 2;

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

    boolean hasDiagonals() {
        return diagonal < NO_DIAGONALS;
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    /** Returns the {@link Quarters} in which a shortest route may go on from the cursor. */
    int quarters() {
        return quarters;
    }

    boolean isAtGoal() {
        return goals.contains(x, y);
    }

    /**
     * Records a point that a sweep and a jump reach from the cursor, unless as good a way is known. A better way reopens
     * an expanded point, since what a point prunes is safe to prune only if a shortest way reached it.
     */
    void offer(int toX, int toY, int onwards) {
        int across = Math.abs(toX - x);
        int down = Math.abs(toY - y);
        double total = cost + (Math.max(across, down) + (diagonal - 1) * Math.min(across, down));
        int point = points.at(toX, toY);
        if (total < points.cost(point)) {
            points.update(point, total, current, onwards);
            open.push(total + goals.estimateFrom(toX, toY), point);
        }
    }

    /** Moves the cursor to the most promising point that waits, and returns whether there was one. */
    boolean advance() {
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

    void trace(Search search) {
        search.trace(x, y, points.x(points.parent(current)), points.y(points.parent(current)));
    }

    /** Returns the route to the cursor, with the bend between each sweep and its jump put back. */
    Route route() {
        RouteBuilder route = Route.builder().add(x, y);
        for (int point = current; point != START; point = points.parent(point)) {
            int fromX = points.x(points.parent(point));
            int fromY = points.y(points.parent(point));
            int dx = points.x(point) - fromX;
            int dy = points.y(point) - fromY;
            if (hasDiagonals()) {
                int swept = Math.min(Math.abs(dx), Math.abs(dy));
                route.add(fromX + swept * Integer.signum(dx), fromY + swept * Integer.signum(dy));
            } else {
                route.add(fromX + dx, fromY);
            }
            route.add(fromX, fromY);
        }
        return route.buildReversed();
    }
}
