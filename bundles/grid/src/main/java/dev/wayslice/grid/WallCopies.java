package dev.wayslice.grid;

import dev.wayslice.api.Area;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.grid.prepared.Follower;
import java.util.List;

/** Keeps a map's walls as a {@link BitGrid} through its edits. */
public final class WallCopies extends Follower<BitGrid> {
    /** The walls as they are. */
    public static final WallCopies ROWS = new WallCopies(false);

    /** The walls with columns and rows exchanged. */
    public static final WallCopies COLUMNS = new WallCopies(true);

    private final boolean transposed;

    private WallCopies(boolean transposed) {
        this.transposed = transposed;
    }

    @Override
    protected BitGrid create(Grid grid, Rules rules) {
        return transposed ? BitGrid.of(grid).transposed() : BitGrid.of(grid);
    }

    @Override
    protected void follow(BitGrid copy, Grid grid, List<Area> changes) {
        for (Area area : changes) {
            for (int y = area.top(); y <= area.bottom(); y++) {
                for (int index = area.left() >>> 6; index <= area.right() >>> 6; index++) {
                    if (transposed) {
                        int left = Math.max(area.left(), 64 * index);
                        long columns = (-1L << left) & (-1L >>> ~Math.min(area.right(), (64 * index) + 63));
                        copy.setAcross(index, y, columns, grid.wallWord(index, y));
                    } else {
                        copy.setWord(index, y, grid.wallWord(index, y));
                    }
                }
            }
        }
    }

    @Override
    protected long bytesOf(BitGrid copy) {
        return copy.bytes();
    }

    @Override
    protected boolean isReadOnly() {
        return true;
    }
}
