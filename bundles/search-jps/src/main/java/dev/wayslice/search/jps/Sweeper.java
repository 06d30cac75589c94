package dev.wayslice.search.jps;

import dev.wayslice.api.Area;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.BitGrid;

/**
 * Finds a point's successors. Of the many equally short routes it follows only those that sweep first and jump after:
 * with eight moves a diagonal sweep and then a straight jump, with four a sweep along the row and then a jump along the
 * column. Such a route leaves a jump only where a wall beside it ends, so those cells are all that a search has to queue.
 */
final class Sweeper {
    /** At this cost a diagonal step that cuts no corner saves nothing, so four moves give a shortest route. */
    static final double NO_DIAGONALS = 2;

    /** One sweep can cross a whole map, so expansions alone are too rare a chance to stop. */
    private static final int STEPS_PER_CHECKPOINT = 2048;

    private final BitGrid walls;
    private final Lanes rows;
    private final Lanes columns;
    private final boolean diagonals;
    private final Search search;
    private int uncheckedSteps;

    Sweeper(BitGrid walls, BitGrid transposed, double diagonal, Successors successors, Search search) {
        this.walls = walls;
        this.search = search;
        diagonals = diagonal < NO_DIAGONALS;
        rows = new Lanes(walls, false, successors, search.goals());
        columns = new Lanes(transposed, true, successors, search.goals());
    }

    /** Returns the length of a sweep and a jump. */
    static double length(int dx, int dy, double diagonal) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        return Math.max(across, down) + ((diagonal - 1) * Math.min(across, down));
    }

    /** Adds to a route, which runs backwards and has reached a point, the bend before it and the point before that. */
    static void addBack(RouteBuilder route, int fromX, int fromY, int dx, int dy, double diagonal) {
        if (diagonal < NO_DIAGONALS) {
            int swept = Math.min(Math.abs(dx), Math.abs(dy));
            route.add(fromX + (swept * Integer.signum(dx)), fromY + (swept * Integer.signum(dy)));
        } else {
            route.add(fromX + dx, fromY);
        }
        route.add(fromX, fromY);
    }

    /** Offers the jump points in a quarter, and returns the number of steps that the sweep took. */
    int offerPoints(int x, int y, int dx, int dy) {
        int steps = 0;
        if (diagonals) {
            rows.jump(y, x, dx);
        }
        columns.jump(x, y, dy);
        if (diagonals) {
            int left = Math.min(x, x + dx);
            if (((walls.window(left, y) | walls.window(left, y + dy)) & 0b11) == 0) {
                steps = rows.sweep(y, x, dy, dx, 1);
                columns.sweep(x, y, dx, dy, 1);
            }
        } else if (!walls.isWall(x + dx, y)) {
            // Once it has turned into a row, a route may leave it upwards or downwards.
            steps = columns.sweep(x, y, dx, dy, 0);
            columns.sweep(x, y, dx, -dy, 0);
        }
        uncheckedSteps += steps;
        if (uncheckedSteps >= STEPS_PER_CHECKPOINT) {
            uncheckedSteps = 0;
            search.checkpoint();
        }
        return steps;
    }

    /** Offers the goals that a jump reaches from a sweep of some steps. */
    void offerGoals(int x, int y, int dx, int dy, int steps) {
        if (diagonals) {
            rows.offerGoals(y, x, dy, dx, 1, steps);
            columns.offerGoals(x, y, dx, dy, 1, steps);
        } else {
            columns.offerGoals(x, y, dx, dy, 0, steps);
            columns.offerGoals(x, y, dx, -dy, 0, steps);
        }
    }

    /** Returns the cells on which the jump points of the sweep just made depend, but for a rim of one cell. */
    Area extent(int x, int y, int dx, int dy, int steps) {
        int farX = diagonals ? rows.farthest(y, x, dx, steps > 0) : x + (dx * steps);
        int farY = columns.farthest(x, y, dy, steps > 0);
        int nearY = diagonals ? y : columns.farthest(x, y, -dy, steps > 0);
        return new Area(Math.min(x, farX), Math.min(nearY, farY), Math.max(x, farX), Math.max(nearY, farY));
    }
}
