package dev.wayslice.cellsearch;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.api.StepCost;
import dev.wayslice.grid.BitGrid;

/**
 * The legal steps on one map under one set of rules, and their costs, with the cheapest ground as 1. Cells are
 * numbered row by row, which the limit on a map's size keeps within an int.
 */
final class Steps {
    private final Grid grid;
    private final BitGrid walls;
    private final boolean uniform;
    private final boolean mean;
    private final MoveTable moves;
    private final double[] lengths = new double[MoveTable.COUNT];

    Steps(Grid grid, BitGrid walls, Rules rules, CostScale scale, MoveTable moves) {
        this.grid = grid;
        this.walls = walls;
        this.moves = moves;
        uniform = grid.isUniform();
        mean = rules.stepCost() == StepCost.MEAN;
        for (int move = 0; move < MoveTable.COUNT; move++) {
            lengths[move] = MoveTable.isStraight(move) ? 1 : scale.round(rules.diagonal());
        }
    }

    int width() {
        return walls.width();
    }

    /** Returns the legal moves from a cell, a bit each. */
    int movesFrom(int x, int y) {
        return movesAfter(MoveTable.ANY_ARRIVAL, x, y);
    }

    /** Returns the legal moves from a cell that are no detour after the move that reached it. */
    int movesAfter(int arrival, int x, int y) {
        long above = walls.window(x - 1, y - 1) & 7;
        long beside = walls.window(x - 1, y) & 7;
        long below = walls.window(x - 1, y + 1) & 7;
        return moves.worthTrying((int) (above | beside << 3 | below << 6), arrival);
    }

    /** Returns the cost of entering a cell by a move. */
    double cost(int move, int x, int y) {
        if (uniform) {
            return lengths[move];
        }
        double entered = grid.cost(x, y);
        double ground = mean ? (grid.cost(x - MoveTable.dx(move), y - MoveTable.dy(move)) + entered) / 2 : entered;
        return lengths[move] * (ground / grid.cheapestCost());
    }
}
