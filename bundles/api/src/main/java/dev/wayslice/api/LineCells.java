package dev.wayslice.api;

/** A cursor over the cells whose inside a straight line crosses, from one cell's centre to another's. */
final class LineCells {
    int x;
    int y;

    private final int endX;
    private final int endY;
    private final long across;
    private final long down;

    /** Above 0 the line meets a column's edge next, below 0 a row's, and at 0 both: a corner. */
    private long lead;

    LineCells(int x, int y, int endX, int endY) {
        this.x = x;
        this.y = y;
        this.endX = endX;
        this.endY = endY;
        across = Math.abs(endX - x);
        down = Math.abs(endY - y);
        lead = across - down;
    }

    /** Moves to the next cell, unless it is at the last. */
    boolean advance() {
        if (x == endX && y == endY) {
            return false;
        }
        long before = lead;
        if (before >= 0) {
            x += Integer.signum(endX - x);
            lead -= 2 * down;
        }
        if (before <= 0) {
            y += Integer.signum(endY - y);
            lead += 2 * across;
        }
        return true;
    }
}
