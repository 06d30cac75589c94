package dev.wayslice.grid;

import dev.wayslice.api.Grid;
import java.util.Arrays;

/** Copies a square of a map's costs into a flat array, for searches that work tile by tile. */
public final class GroundWindow {
    private GroundWindow() {}

    /**
     * Copies the square with the given top left corner. Walls and cells off the map are infinite.
     *
     * @param offset where the corner goes
     * @param stride how far apart the rows go
     */
    public static void copy(Grid grid, int left, int top, int side, double[] costs, int offset, int stride) {
        int from = Math.max(left, 0);
        int count = Math.min(left + side, grid.width()) - from;
        for (int row = 0; row < side; row++) {
            int at = offset + (row * stride);
            boolean onMap = count > 0 && top + row >= 0 && top + row < grid.height();
            if (!onMap || count < side) {
                Arrays.fill(costs, at, at + side, Double.POSITIVE_INFINITY);
            }
            if (onMap) {
                grid.copyCosts(from, top + row, count, costs, at + from - left);
            }
        }
    }
}
