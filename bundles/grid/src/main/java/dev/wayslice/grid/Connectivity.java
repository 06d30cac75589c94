package dev.wayslice.grid;

import dev.wayslice.api.Point;

/** What the connected parts of a map's floor say about floor cells. No route leads from one region to another. */
public interface Connectivity {
    /** Returns whether two cells lie in one region. */
    boolean joins(Point one, Point other);

    /** Returns whether a cell's region has fewer cells than that of a cell in another region. */
    boolean isSmaller(Point one, Point other);

    /** Returns the size of a cell's region, on a map that has more than one. */
    int cellsAround(Point cell);
}
