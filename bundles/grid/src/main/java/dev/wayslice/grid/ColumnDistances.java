package dev.wayslice.grid;

import dev.wayslice.api.Grid;
import java.util.Arrays;

/**
 * The first pass of a distance transform: how far each cell is from the nearest wall above or below it, for a caller
 * that goes down the rows. A fence is no obstacle in the world, and neither is the map's edge.
 */
final class ColumnDistances {
    private final Grid grid;
    private final BitGrid columns;
    private final int[] wallAbove;
    private final int[] wallBelow;

    ColumnDistances(Grid grid) {
        this.grid = grid;
        columns = BitGrid.of(grid).transposed();
        wallAbove = new int[grid.width()];
        wallBelow = new int[grid.width()];
        Arrays.fill(wallBelow, -1);
    }

    /** Returns the distance, or the map's height if the column has no wall. Ask for each row of a column in turn. */
    int toWall(int x, int y) {
        int height = grid.height();
        if (wallBelow[x] < y) {
            wallAbove[x] = wallBelow[x];
            wallBelow[x] = nextWallDown(x, y);
        }
        int up = wallAbove[x] < 0 ? height : y - wallAbove[x];
        int down = wallBelow[x] == height ? height : wallBelow[x] - y;
        return Math.min(up, down);
    }

    private int nextWallDown(int x, int from) {
        int y = columns.nextWall(from, x);
        while (grid.isFence(x, y)) {
            y = columns.nextWall(y + 1, x);
        }
        return y;
    }
}
