package dev.wayslice.search.sliced;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.cornergraph.Corners;
import dev.wayslice.cornergraph.MoveRules;

/** A walker that takes one link and can then go on round bends: corners with one way in and one way out. */
final class Corridor {
    private final Corners corners;
    private final MoveRules moves;

    /** Where corners may be cut, even the narrowest corridor has a choice of steps at each turn. */
    private final boolean hasBends;

    private int x;
    private int y;
    private int previousX;
    private int previousY;
    private int floor;
    private int arrival;
    private double length;

    Corridor(Corners corners) {
        this.corners = corners;
        moves = corners.moves();
        hasBends = moves.cutting() == CornerCutting.NEVER;
    }

    /** Begins with the link from a cell to a corner. */
    void enter(int fromX, int fromY, int cornerX, int cornerY) {
        previousX = fromX;
        previousY = fromY;
        x = cornerX;
        y = cornerY;
        floor = corners.cut().floorAround(x, y);
        arrival = moves.along(x - fromX, y - fromY);
        length = moves.length(x - fromX, y - fromY);
    }

    /** Begins with the link that one straight move from a cell leads along. */
    void leave(int fromX, int fromY, int move) {
        x = fromX;
        y = fromY;
        length = 0;
        go(move);
    }

    boolean isAtBend() {
        return hasBends && Integer.bitCount(floor & MoveRules.STRAIGHT) == 2;
    }

    /** Goes round a bend to the next corner, and returns false if a wall comes first. */
    boolean turn() {
        return go(floor & MoveRules.STRAIGHT & ~MoveRules.reversed(arrival));
    }

    private boolean go(int move) {
        int dx = (move / MoveRules.EAST & 1) - (move / MoveRules.WEST & 1);
        int dy = (move / MoveRules.SOUTH & 1) - (move & MoveRules.NORTH);
        int distance = corners.ahead(x, y, dx, dy);
        if (corners.cut().isWall(x + dx * distance, y + dy * distance)) {
            return false;
        }
        previousX = x;
        previousY = y;
        x += dx * distance;
        y += dy * distance;
        floor = corners.cut().floorAround(x, y);
        arrival = move;
        length += distance;
        return true;
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    int previousX() {
        return previousX;
    }

    int previousY() {
        return previousY;
    }

    /** Returns the moves of the last link. */
    int arrival() {
        return arrival;
    }

    /** Returns the moves that may follow the last link. */
    int onward() {
        return moves.onward(floor, arrival);
    }

    /** Returns how far it has come. */
    double length() {
        return length;
    }
}
