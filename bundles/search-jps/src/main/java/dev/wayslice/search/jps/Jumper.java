package dev.wayslice.search.jps;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.BitGrid;
import java.util.Optional;

/**
 * One search. Of the many equally short routes it follows only those that sweep first and jump after: with eight moves
 * a diagonal sweep and then a straight jump, with four a sweep along the row and then a jump along the column. Such a
 * route leaves a jump only where a wall beside it ends, so those cells are all that it has to queue.
 */
final class Jumper {
    /** One sweep can cross a whole map, so expansions alone are too rare a chance to stop. */
    private static final int SWEEP_STEPS_PER_CHECKPOINT = 2048;

    private final BitGrid walls;
    private final Lanes rows;
    private final Lanes columns;
    private final JumpTree tree;
    private final Search search;
    private int uncheckedSteps;

    Jumper(BitGrid walls, BitGrid transposed, JumpTree tree, Search search) {
        this.walls = walls;
        this.tree = tree;
        this.search = search;
        rows = new Lanes(walls, false, tree, search.goals());
        columns = new Lanes(transposed, true, tree, search.goals());
    }

    Optional<Route> find() {
        boolean traced = search.isTraced();
        do {
            if (tree.isAtGoal()) {
                return Optional.of(tree.route());
            }
            search.countExpansion();
            if (traced) {
                tree.trace(search);
            }
            for (int quarters = tree.quarters(); quarters != 0; quarters &= quarters - 1) {
                explore(tree.x(), tree.y(), Quarters.dx(quarters), Quarters.dy(quarters));
            }
        } while (tree.advance());
        return Optional.empty();
    }

    private void explore(int x, int y, int dx, int dy) {
        if (tree.hasDiagonals()) {
            sweepDiagonal(x, y, dx, dy);
        } else {
            sweepRow(x, y, dx, dy);
        }
        if (uncheckedSteps >= SWEEP_STEPS_PER_CHECKPOINT) {
            uncheckedSteps = 0;
            search.checkpoint();
        }
    }

    private void sweepDiagonal(int x, int y, int dx, int dy) {
        int left = Math.min(x, x + dx);
        boolean squareIsClear = ((walls.window(left, y) | walls.window(left, y + dy)) & 0b11) == 0;
        rows.jump(y, x, dx);
        columns.jump(x, y, dy);
        int steps = 0;
        if (squareIsClear) {
            steps = rows.sweep(y, x, dy, dx, 1);
            columns.sweep(x, y, dx, dy, 1);
        }
        rows.offerGoals(y, x, dy, dx, 1, steps);
        columns.offerGoals(x, y, dx, dy, 1, steps);
        uncheckedSteps += steps;
    }

    /** Once it has turned into a row, a route may leave it upwards or downwards. */
    private void sweepRow(int x, int y, int dx, int dy) {
        columns.jump(x, y, dy);
        int steps = 0;
        if (!walls.isWall(x + dx, y)) {
            steps = columns.sweep(x, y, dx, dy, 0);
            columns.sweep(x, y, dx, -dy, 0);
        }
        columns.offerGoals(x, y, dx, dy, 0, steps);
        columns.offerGoals(x, y, dx, -dy, 0, steps);
        uncheckedSteps += steps;
    }
}
