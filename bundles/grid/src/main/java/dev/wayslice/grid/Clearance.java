package dev.wayslice.grid;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;

/**
 * Turns every cell within a radius of a wall's centre into a wall, so that any strategy can route an agent with a size.
 *
 * <p>This is the exact, separable Euclidean distance transform, cut off at the radius. The pass down the columns gives
 * each cell its distance to the nearest wall above or below. A wall at distance d closes sqrt(radius² - d²) cells to
 * either side, so the pass along a row is two sweeps. Time is linear whatever the radius, and no distance is stored.
 */
public final class Clearance {
    /** A radius in metres arrives divided by the resolution, and 0.15 / 0.05 falls just short of 3. */
    private static final double SLACK = 1e-9;

    private Clearance() {}

    public static Grid apply(Grid grid, double radius, Runnable checkpoint) {
        int width = grid.width();
        int height = grid.height();
        int[] halfWidths = halfWidths(Math.min(radius, (double) width + height) * (1 + SLACK), height);
        ColumnDistances columns = new ColumnDistances(grid);
        int[] reach = new int[width];
        long[] row = new long[grid.rowWords()];
        GridBuilder cleared = grid.toBuilder();
        for (int y = 0; y < height; y++) {
            checkpoint.run();
            for (int x = 0; x < width; x++) {
                reach[x] = halfWidths[columns.toWall(x, y)];
            }
            grid.copyWalls(y, row, 0);
            sweep(reach, 0, 1, row);
            sweep(reach, width - 1, -1, row);
            cleared.walls(y, row, 0);
        }
        return cleared.build();
    }

    /** Returns how far to either side a wall closes cells, by its distance in rows; -1 if it closes none. */
    private static int[] halfWidths(double radius, int height) {
        int[] halfWidths = new int[height + 1];
        for (int rows = 0; rows <= height; rows++) {
            boolean closes = rows <= radius && rows < height;
            halfWidths[rows] = closes ? (int) Math.sqrt(radius * radius - (double) rows * rows) : -1;
        }
        return halfWidths;
    }

    private static void sweep(int[] reach, int from, int step, long[] row) {
        int left = -1;
        for (int x = from; x >= 0 && x < reach.length; x += step) {
            left = Math.max(left - 1, reach[x]);
            if (left >= 0) {
                row[x >>> 6] |= 1L << x;
            }
        }
    }
}
