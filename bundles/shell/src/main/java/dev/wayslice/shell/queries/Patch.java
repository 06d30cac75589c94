package dev.wayslice.shell.queries;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import java.util.List;

/**
 * A piece of map at its place.
 *
 * @param cells its walls and floor
 */
public record Patch(Grid cells, int left, int top) {
    /** Returns a map with patches laid over it in order, as one edit. */
    public static Grid layAll(List<Patch> patches, Grid map) {
        if (patches.isEmpty()) {
            return map;
        }
        GridBuilder changed = map.toBuilder();
        for (Patch patch : patches) {
            patch.layOver(changed);
        }
        return changed.build();
    }

    private void layOver(GridBuilder map) {
        for (int y = 0; y < cells.height(); y++) {
            int x = 0;
            while (x < cells.width()) {
                boolean wall = cells.isWall(x, y);
                Point first = new Point(left + x, top + y);
                while (x < cells.width() && cells.isWall(x, y) == wall) {
                    x++;
                }
                Point last = new Point(left + x - 1, top + y);
                if (wall) {
                    map.block(first, last);
                } else {
                    map.clear(first, last);
                }
            }
        }
    }
}
