package dev.wayslice.loader.text.common;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import java.util.ArrayList;
import java.util.List;

/** The rectangle of cells along which a text map's outer wall may run. Steps count clockwise from its top left. */
public final class Perimeter {
    private final Grid grid;
    private final int left;
    private final int top;
    private final int across;
    private final int down;
    private final int length;
    private int walls;
    private int lastWall;

    public Perimeter(Grid grid, Point topLeft, Point bottomRight) {
        this.grid = grid;
        left = topLeft.x();
        top = topLeft.y();
        across = bottomRight.x() - left;
        down = bottomRight.y() - top;
        length = across < 2 || down < 2 ? 0 : 2 * (across + down);
        for (int step = 0; step < length; step++) {
            if (isWall(step)) {
                walls++;
                lastWall = step;
            }
        }
    }

    /** Returns the ring along a map's edge. */
    static Perimeter around(Grid grid) {
        return new Perimeter(grid, new Point(0, 0), new Point(grid.width() - 1, grid.height() - 1));
    }

    public int length() {
        return length;
    }

    /** Returns whether at least four fifths of it are wall, as they are round a maze. */
    public boolean isWalled() {
        return length > 0 && 5L * walls >= 4L * length;
    }

    /** Returns the gaps in clockwise order; none unless the ring is mostly wall. */
    public List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        for (int step = lastWall + 1; 2 * walls > length && step < lastWall + length; step++) {
            int first = step;
            while (!isWall(step)) {
                step++;
            }
            // A missing corner stone leads nowhere.
            if (step > first && !(step == first + 1 && isCorner(cell(first)))) {
                gaps.add(gap(first, step - 1));
            }
        }
        return gaps;
    }

    private Gap gap(int first, int last) {
        Point before = cell((first + last) / 2);
        Point after = cell((first + last + 1) / 2);
        Point middle = before.x() + before.y() <= after.x() + after.y() ? before : after;
        int side = middle.y() == top ? 0 : middle.x() == left ? 1 : 2;
        return new Gap(first, last, middle, side);
    }

    /** Returns whether a point lies in a gap, or straight outside it. */
    public boolean isAt(Gap gap, Point point) {
        Point nearest = nearestTo(point);
        for (int step = gap.first(); step <= gap.last(); step++) {
            if (cell(step).equals(nearest)) {
                return true;
            }
        }
        return false;
    }

    public boolean isOutside(Point point) {
        return !nearestTo(point).equals(point);
    }

    private Point nearestTo(Point point) {
        return new Point(
                Math.max(left, Math.min(point.x(), left + across)), Math.max(top, Math.min(point.y(), top + down)));
    }

    /** Returns the cell that lies some way straight outwards from a step. A corner looks out of the side that it starts. */
    public Point outwards(int step, int distance) {
        Point cell = cell(step);
        Point next = cell(step + 1);
        return new Point(cell.x() + distance * (next.y() - cell.y()), cell.y() - distance * (next.x() - cell.x()));
    }

    private boolean isCorner(Point cell) {
        return (cell.x() == left || cell.x() == left + across) && (cell.y() == top || cell.y() == top + down);
    }

    public boolean isWall(int step) {
        Point cell = cell(step);
        return grid.isWall(cell.x(), cell.y());
    }

    private Point cell(int steps) {
        int step = steps % length;
        if (step <= across + down) {
            return new Point(left + Math.min(step, across), top + Math.max(0, step - across));
        }
        int back = length - step;
        return new Point(left + Math.max(0, back - down), top + Math.min(back, down));
    }

    /** A run of floor from one step to another. Gaps sort top first, then left, then the rest. */
    public record Gap(int first, int last, Point middle, int side) implements Comparable<Gap> {
        @Override
        public int compareTo(Gap other) {
            if (side != other.side) {
                return side - other.side;
            }
            return middle.y() != other.middle.y() ? middle.y() - other.middle.y() : middle.x() - other.middle.x();
        }
    }
}
