package dev.wayslice.cellsearch;

import dev.wayslice.api.Area;
import dev.wayslice.api.Point;
import dev.wayslice.api.plugin.Estimate;
import java.util.Arrays;
import java.util.List;

/** The goals of one search and the weighted estimate to the nearest, in steps over the map's cheapest ground. */
public final class Goals {
    /** Past this many, measuring to each goal costs more than it saves, and the box around them stands in. */
    private static final int MOST_MEASURED = 32;

    private final Estimate estimate;
    private final double weight;
    private final double longer;
    private final double shorter;
    private final boolean axesOnly;
    private final int[] columns;
    private final int[] rows;
    private final long[] sorted;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    public Goals(List<Point> goals, Estimate estimate, double weight, CostScale scale) {
        this.estimate = estimate;
        this.weight = weight;
        longer = scale.round(estimate.longer());
        shorter = scale.round(estimate.shorter());
        axesOnly = goals.size() == 1 && estimate.hasCoefficients() && estimate.straight() == 0;
        columns = new int[goals.size()];
        rows = new int[goals.size()];
        sorted = new long[goals.size()];
        for (int i = 0; i < sorted.length; i++) {
            columns[i] = goals.get(i).x();
            rows[i] = goals.get(i).y();
            sorted[i] = key(columns[i], rows[i]);
            left = Math.min(left, columns[i]);
            top = Math.min(top, rows[i]);
            right = Math.max(right, columns[i]);
            bottom = Math.max(bottom, rows[i]);
        }
        Arrays.sort(sorted);
    }

    /** Returns whether a node's first expansion is final; if not, a search has to reopen nodes. */
    public boolean isConsistent() {
        return estimate.hasCoefficients();
    }

    /** Returns the smallest area that holds all the goals. */
    public Area area() {
        return new Area(left, top, right, bottom);
    }

    public boolean contains(int x, int y) {
        // One branch for all four sides, since it is nearly always false.
        return ((x - left) | (right - x) | (y - top) | (bottom - y)) >= 0
                && Arrays.binarySearch(sorted, key(x, y)) >= 0;
    }

    public double estimateFrom(int x, int y) {
        return weight * (axesOnly ? alongAxes(left - x, top - y) : toNearest(x, y));
    }

    private double toNearest(int x, int y) {
        if (columns.length > MOST_MEASURED && isConsistent()) {
            return between(x, y, Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y)));
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < columns.length; i++) {
            nearest = Math.min(nearest, between(x, y, columns[i], rows[i]));
        }
        return nearest;
    }

    private double between(int x, int y, int goalX, int goalY) {
        return isConsistent() && estimate.straight() == 0
                ? alongAxes(goalX - x, goalY - y)
                : estimate.between(x, y, goalX, goalY);
    }

    private double alongAxes(int dx, int dy) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        return longer * Math.max(across, down) + shorter * Math.min(across, down);
    }

    private static long key(int x, int y) {
        return (long) y << Integer.SIZE | x;
    }
}
