package dev.wayslice.search.hierarchy;

import static dev.wayslice.search.hierarchy.Sightlines.ENDLESS;
import static dev.wayslice.search.hierarchy.Sightlines.across;
import static dev.wayslice.search.hierarchy.Sightlines.line;
import static dev.wayslice.search.hierarchy.Sightlines.upright;

import dev.wayslice.api.Point;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.CornerGraph;
import dev.wayslice.cornergraph.Moves;

/** Joins an end to the corners that {@link CornerGraph#link} finds, by reading {@link Sightlines} and not the walls. */
final class Joiner {
    private final Sightlines sightlines;
    private final Onwards onwards;
    private final int width;
    private final boolean fourMoves;

    /** For each 32 cells, row by row: the number of their first corner, above a bit for each that is one. */
    private final long[] cornerWords;

    Joiner(CornerGraph graph, Onwards onwards, Workload workload) {
        this.onwards = onwards;
        sightlines = new Sightlines(graph, workload);
        width = workload.grid().width();
        fourMoves = graph.corners().moves().isFour();
        cornerWords = new long[width * workload.grid().height() / Integer.SIZE + 1];
        for (int corner = graph.size() - 1; corner >= 0; corner--) {
            int cell = graph.y(corner) * width + graph.x(corner);
            int bits = (int) cornerWords[cell >>> 5] | 1 << cell;
            cornerWords[cell >>> 5] = (long) corner << Integer.SIZE | Integer.toUnsignedLong(bits);
        }
    }

    void join(Point end, Joined joined) {
        int cell = end.y() * width + end.x();
        long view = sightlines.view(end.x(), end.y());
        if (Sightlines.isCorner(view)) {
            joined.add(cornerAt(cell), Moves.ALL);
            return;
        }
        look(cell, line(view, upright(-1)), ENDLESS, -width, Moves.NORTH, joined);
        look(cell, line(view, upright(1)), ENDLESS, width, Moves.SOUTH, joined);
        for (int dx = -1; dx <= 1; dx += 2) {
            look(cell, line(view, across(dx)), ENDLESS, dx, Moves.toward(dx, 0), joined);
            if (fourMoves) {
                sweepRow(cell, view, dx, joined);
            } else {
                sweepDiagonal(end, view, dx, -1, joined);
                sweepDiagonal(end, view, dx, 1, joined);
            }
        }
    }

    private void sweepRow(int from, long first, int dx, Joined joined) {
        long[] views = sightlines.views(1);
        int move = Moves.toward(dx, 0);
        int up = line(first, upright(-1)) >>> 1;
        int down = line(first, upright(1)) >>> 1;
        for (int step = 1; step < line(first, across(dx)) >>> 1 && up + down > 2; step++) {
            int cell = from + step * dx;
            up = look(cell, line(views[cell], upright(-1)), up, -width, move | Moves.NORTH, joined);
            down = look(cell, line(views[cell], upright(1)), down, width, move | Moves.SOUTH, joined);
        }
    }

    private void sweepDiagonal(Point end, long first, int dx, int dy, Joined joined) {
        long[] views = sightlines.views(dx * dy);
        int at = sightlines.index(end.x(), end.y(), dx * dy);
        int cell = end.y() * width + end.x();
        int move = Moves.toward(dx, dy);
        int movesX = move | Moves.toward(dx, 0);
        int movesY = move | Moves.toward(0, dy);
        int sideX = across(dx);
        int sideY = upright(dy);
        int stepY = dy * width;
        int reachX = line(first, sideX) >>> 1;
        int reachY = line(first, sideY) >>> 1;
        for (long view = first; Sightlines.allows(view, move); ) {
            at += dy;
            cell += stepY + dx;
            view = views[at];
            if (Sightlines.isCorner(view)) {
                add(cell, move, joined);
                return;
            }
            reachX = look(cell, line(view, sideX), reachX, dx, movesX, joined);
            reachY = look(cell, line(view, sideY), reachY, stepY, movesY, joined);
        }
    }

    /** Joins the corner at the end of a sightline if it is within reach, and returns the reach that is left. */
    private int look(int cell, int line, int reach, int step, int arrival, Joined joined) {
        int length = line >>> 1;
        if ((line & (length - reach) >>> 31) != 0) {
            add(cell + length * step, arrival, joined);
        }
        return Math.min(reach, length);
    }

    private void add(int cell, int arrival, Joined joined) {
        int corner = cornerAt(cell);
        joined.add(corner, onwards.after(corner, arrival));
    }

    private int cornerAt(int cell) {
        long word = cornerWords[cell >>> 5];
        return (int) (word >>> Integer.SIZE) + Integer.bitCount((int) word & ~(-1 << cell));
    }

    /** Returns whether the legs that {@link Moves#fillIn} gives are legal; it may say no if they pass a corner. */
    boolean isDirect(Point start, Point goal) {
        int dx = goal.x() > start.x() ? 1 : -1;
        int dy = goal.y() > start.y() ? 1 : -1;
        int columns = Math.abs(goal.x() - start.x());
        int rows = Math.abs(goal.y() - start.y());
        int diagonals = fourMoves ? 0 : Math.min(columns, rows);
        int move = Moves.toward(dx, dy);
        long[] views = sightlines.views(dx * dy);
        int at = sightlines.index(start.x(), start.y(), dx * dy);
        for (int left = diagonals; left > 0; left--) {
            if (!Sightlines.allows(views[at], move)) {
                return false;
            }
            at += dy;
        }
        return line(views[at], across(dx)) > 2 * (columns - diagonals)
                && line(sightlines.view(goal.x(), start.y() + dy * diagonals), upright(dy)) > 2 * (rows - diagonals);
    }

    long bytes() {
        return sightlines.bytes() + (long) Long.BYTES * cornerWords.length;
    }
}
