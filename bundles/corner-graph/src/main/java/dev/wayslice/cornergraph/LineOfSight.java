package dev.wayslice.cornergraph;

import dev.wayslice.api.CornerCutting;

/**
 * The exact line of sight between cell centres, worked out on the small matrix. A line may cross the inside of no wall,
 * and may pass through a point where four cells meet only as the corner rule lets a diagonal step. Immutable.
 */
public final class LineOfSight {
    private final Cut cut;
    private final ShallowLines horizontal;
    private final ShallowLines vertical;

    public LineOfSight(Cut cut, CornerCutting cutting) {
        this.cut = cut;
        horizontal = new ShallowLines(cut.matrix(), cut.columns(), cut.rows(), cutting);
        vertical = new ShallowLines(cut.matrix().transposed(), cut.rows(), cut.columns(), cutting);
    }

    /** Returns whether a cell lies on the map and is floor. */
    public boolean isFloor(int x, int y) {
        return x >= 0 && y >= 0 && x < cut.columns().size() && y < cut.rows().size() && !cut.isWall(x, y);
    }

    /** Returns whether the straight leg between two cells of the map is legal; it is not if either is a wall. */
    public boolean sees(int x, int y, int toX, int toY) {
        boolean shallow = Math.abs(toY - y) <= Math.abs(toX - x);
        return shallow ? horizontal.isClear(x, y, toX, toY) : vertical.isClear(y, x, toY, toX);
    }

    public long bytes() {
        return 4 * cut.matrix().bytes();
    }
}
