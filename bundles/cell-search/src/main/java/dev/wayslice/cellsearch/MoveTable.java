package dev.wayslice.cellsearch;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Rules;

/**
 * The moves that are worth trying from a cell, by the pattern of walls in the three by three cells around it and by the
 * move that reached it. A move is a number from 0 to 7, and a set of them has a bit each.
 *
 * <p>A neighbour is left out if the cell before could step there at less cost, as it did when it was expanded. On open
 * ground that leaves three or five of the eight, and changes neither the expansions nor the route.
 */
final class MoveTable {
    static final int COUNT = 8;

    /** In place of the move that reached a cell: leave nothing out. */
    static final int ANY_ARRIVAL = COUNT;

    /** Straight moves come last, so that among ties they are tried first and a route does not weave. */
    private static final int[] DX = {1, 1, -1, -1, 0, 0, -1, 1};

    private static final int[] DY = {-1, 1, 1, -1, -1, 1, 0, 0};
    private static final int PATTERN_BITS = 9;
    private static final int KNOWN = 1 << COUNT;

    private final Rules rules;
    private final boolean uniform;

    /** Filled in on first use, since a map shows few of the patterns. */
    private final char[] table = new char[(ANY_ARRIVAL + 1) << PATTERN_BITS];

    MoveTable(Rules rules, boolean uniform) {
        this.rules = rules;
        this.uniform = uniform;
    }

    boolean isForUniformGround() {
        return uniform;
    }

    static boolean isStraight(int move) {
        return move >= COUNT / 2;
    }

    static int dx(int move) {
        return DX[move];
    }

    static int dy(int move) {
        return DY[move];
    }

    /** Returns the moves for a pattern, whose bits run row by row from the top left. */
    int worthTrying(int pattern, int arrival) {
        int entry = arrival << PATTERN_BITS | pattern;
        int moves = table[entry];
        if (moves == 0) {
            moves = KNOWN | workOut(pattern, arrival);
            table[entry] = (char) moves;
        }
        return moves - KNOWN;
    }

    private int workOut(int pattern, int arrival) {
        int moves = 0;
        for (int move = 0; move < COUNT; move++) {
            if (isLegal(pattern, 0, 0, DX[move], DY[move])
                    && (arrival == ANY_ARRIVAL || !isDetour(pattern, arrival, move))) {
                moves |= 1 << move;
            }
        }
        return moves;
    }

    private boolean isDetour(int pattern, int first, int second) {
        int dx = DX[first] + DX[second];
        int dy = DY[first] + DY[second];
        if (dx == 0 && dy == 0) {
            return true;
        }
        if (Math.abs(dx) > 1 || Math.abs(dy) > 1 || !isLegal(pattern, -DX[first], -DY[first], dx, dy)) {
            return false;
        }
        // One diagonal step may cost as much as two straight ones, or more if they pass over cheaper ground.
        return dx == 0 || dy == 0 || (uniform && rules.diagonal() < 2);
    }

    private boolean isLegal(int pattern, int x, int y, int dx, int dy) {
        Direction move = Direction.of(dx, dy);
        return rules.moves().contains(move)
                && !isWall(pattern, x + dx, y + dy)
                && (!move.isDiagonal()
                        || rules.cornerCutting().allows(isWall(pattern, x + dx, y), isWall(pattern, x, y + dy)));
    }

    private static boolean isWall(int pattern, int x, int y) {
        return (pattern >>> (3 * y + x + 4) & 1) != 0;
    }
}
