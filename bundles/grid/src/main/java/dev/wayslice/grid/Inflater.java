package dev.wayslice.grid;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Inflation;
import dev.wayslice.api.RefusedException;

/**
 * Multiplies the costs near walls as an {@link Inflation} says. Distances are exact: along a row, the squared distance
 * to each column's nearest wall is a parabola, and the lowest of them counts (Meijster, Roerdink and Hesselink, 2000).
 */
public final class Inflater {
    private final Grid grid;
    private final Inflation inflation;
    private final ColumnDistances distances;

    // The parabolas that are lowest somewhere, from left to right: their columns, heights and first lowest cells.
    private final int[] columns;
    private final long[] heights;
    private final int[] firsts;
    private int count;

    private Inflater(Grid grid, Inflation inflation) {
        this.grid = grid;
        this.inflation = inflation;
        distances = new ColumnDistances(grid);
        columns = new int[grid.width()];
        heights = new long[grid.width()];
        firsts = new int[grid.width()];
    }

    /** Returns the map with the same walls and the inflated costs. */
    public static Grid apply(Grid grid, Inflation inflation, Runnable checkpoint) {
        Inflater inflater = new Inflater(grid, inflation);
        GridBuilder inflated = grid.toBuilder();
        double[] costs = new double[grid.width()];
        for (int y = 0; y < grid.height(); y++) {
            checkpoint.run();
            inflater.findLowest(y);
            if (inflater.count > 0) {
                grid.copyCosts(y, costs, 0);
                inflater.inflateRow(y, costs, inflated);
            }
        }
        return inflated.build();
    }

    private void findLowest(int y) {
        count = 0;
        for (int x = 0; x < grid.width(); x++) {
            int distance = distances.toWall(x, y);
            if (distance < grid.height() && distance < inflation.radius()) {
                add(x, (long) distance * distance);
            }
        }
    }

    private void add(int x, long height) {
        while (count > 0 && squared(count - 1, firsts[count - 1]) > square(x - firsts[count - 1]) + height) {
            count--;
        }
        long first = 0;
        if (count > 0) {
            int before = columns[count - 1];
            first = 1 + ((square(x) - square(before) + height - heights[count - 1]) / (2L * (x - before)));
        }
        if (first < grid.width()) {
            columns[count] = x;
            heights[count] = height;
            firsts[count++] = (int) first;
        }
    }

    private void inflateRow(int y, double[] costs, GridBuilder inflated) {
        double reach = inflation.radius() * inflation.radius();
        int lowest = 0;
        for (int x = 0; x < costs.length; x++) {
            lowest += lowest + 1 < count && firsts[lowest + 1] == x ? 1 : 0;
            double squared = (double) squared(lowest, x);
            if (squared < reach && costs[x] != Double.POSITIVE_INFINITY) {
                double nearness = Math.max(0, 1 - (Math.sqrt(squared) / inflation.radius()));
                double cost = costs[x] * (1 + (inflation.strength() * nearness));
                if (Double.isInfinite(cost)) {
                    throw new RefusedException(
                            "A cost of " + costs[x] + " is too high to inflate; scale the costs down.");
                }
                inflated.groundCost(x, y, cost);
            }
        }
    }

    private long squared(int parabola, int x) {
        return square(x - columns[parabola]) + heights[parabola];
    }

    private static long square(int value) {
        return (long) value * value;
    }
}
