package dev.wayslice.coverage;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.grid.BitGrid;
import java.util.BitSet;

/** A square tool around the robot's cell. One of even width reaches further right and down. */
final class ToolFootprint {
    final int width;

    /** How many cells it reaches left and up. */
    final int before;

    /** How many cells it reaches right and down. */
    final int after;

    ToolFootprint(int width) {
        this.width = width;
        this.before = (width - 1) / 2;
        this.after = width / 2;
    }

    /**
     * Returns the usable cells at which the tool lies wholly on the map's floor. From a start so near the edge that the
     * tool hangs over it, as in a maze's opening, the way straight in is left open too.
     */
    Grid positions(Grid map, Grid usable, Point start, Runnable checkpoint) {
        if (width == 1) {
            return usable;
        }
        BitGrid walls = BitGrid.of(map);
        GridBuilder positions = usable.toBuilder();
        // For each column, how many rows in a row, up to the tool's last, have room for its width.
        int[] roomyRows = new int[map.width()];
        for (int last = 0; last - after < map.height(); last++) {
            checkpoint.run();
            int nextWall = -1;
            for (int x = 0; x < map.width(); x++) {
                boolean onMap = x >= before && last < map.height();
                if (onMap && nextWall < x - before) {
                    nextWall = walls.nextWall(x - before, last);
                }
                roomyRows[x] = onMap && nextWall > x + after ? roomyRows[x] + 1 : 0;
                if (last >= after && roomyRows[x] < width) {
                    positions.block(x, last - after);
                }
            }
        }
        Grid onMap = positions.build();
        Point inside = new Point(inward(start.x(), map.width()), inward(start.y(), map.height()));
        boolean leadsIn = !usable.isWall(start.x(), start.y()) && !onMap.isWall(inside.x(), inside.y());
        return leadsIn && !inside.equals(start) ? withWayIn(onMap, usable, start, inside) : onMap;
    }

    private int inward(int coordinate, int size) {
        return Math.max(before, Math.min(coordinate, size - 1 - after));
    }

    private static Grid withWayIn(Grid positions, Grid usable, Point start, Point inside) {
        GridBuilder opened = positions.toBuilder();
        for (int y = Math.min(start.y(), inside.y()); y <= Math.max(start.y(), inside.y()); y++) {
            for (int x = Math.min(start.x(), inside.x()); x <= Math.max(start.x(), inside.x()); x++) {
                if (!usable.isWall(x, y)) {
                    opened.clear(x, y);
                }
            }
        }
        return opened.build();
    }

    /** Returns the cells under the tool at any of some positions; both are numbered row by row. */
    BitSet sweep(BitSet positions, int columns, int rows, Runnable checkpoint) {
        BitSet swept = new BitSet();
        for (int y = 0; y < rows; y++) {
            checkpoint.run();
            BitSet row = positions.get(y * columns, (y + 1) * columns);
            for (int x = row.nextSetBit(0); x >= 0; ) {
                int end = row.nextClearBit(x);
                mark(swept, x, end - 1, y, columns, rows);
                x = row.nextSetBit(end);
            }
        }
        return swept;
    }

    /** Marks the cells under the tool as it moves along a row from one column to another. */
    void mark(BitSet swept, int fromX, int toX, int y, int columns, int rows) {
        int left = Math.max(0, fromX - before);
        int right = Math.min(columns - 1, toX + after);
        for (int row = Math.max(0, y - before); row <= Math.min(rows - 1, y + after); row++) {
            swept.set(row * columns + left, row * columns + right + 1);
        }
    }
}
