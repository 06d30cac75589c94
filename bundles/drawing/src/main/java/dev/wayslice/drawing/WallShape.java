package dev.wayslice.drawing;

import dev.wayslice.api.Grid;

/** A map's walls, or its fence, as a shape. */
public final class WallShape implements Shape {
    private final Grid grid;
    private final boolean fenceOnly;

    private WallShape(Grid grid, boolean fenceOnly) {
        this.grid = grid;
        this.fenceOnly = fenceOnly;
    }

    /** Returns every cell that cannot be entered, the fence included. */
    public static Shape of(Grid grid) {
        return new WallShape(grid, false);
    }

    /** Returns the cells that are closed only to keep routes inside a maze. */
    public static Shape fenceOf(Grid grid) {
        return new WallShape(grid, true);
    }

    @Override
    public boolean copyRow(int y, long[] words) {
        if (fenceOnly) {
            grid.copyFence(y, words, 0);
        } else {
            grid.copyWalls(y, words, 0);
        }
        return true;
    }
}
