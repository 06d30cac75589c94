package dev.wayslice.coverage;

import dev.wayslice.grid.Ints;
import java.util.BitSet;

/**
 * Chooses the positions that a robot has to visit: lanes a tool's width apart, and a further strip wherever those leave
 * out cells that the tool could reach. Cells are numbered row by row.
 */
final class SweepLanes {
    private final BitSet reachable;
    private final int columns;
    private final int rows;
    private final ToolFootprint tool;
    private final Runnable checkpoint;

    SweepLanes(BitSet reachable, int columns, int rows, ToolFootprint tool, Runnable checkpoint) {
        this.reachable = reachable;
        this.columns = columns;
        this.rows = rows;
        this.tool = tool;
        this.checkpoint = checkpoint;
    }

    BitSet vertical() {
        if (tool.width == 1) {
            return reachable;
        }
        SweepLanes turned = new SweepLanes(
                transposed(reachable, columns, rows), /* columns= */ rows, /* rows= */ columns, tool, checkpoint);
        return transposed(turned.horizontal(), rows, columns);
    }

    BitSet horizontal() {
        if (tool.width == 1) {
            return reachable;
        }
        BitSet lanes = new BitSet();
        for (int y = Math.max(tool.before, reachable.nextSetBit(0) / columns); y < rows; y += tool.width) {
            lanes.set(y * columns, (y + 1) * columns);
        }
        lanes.and(reachable);
        BitSet swept = tool.sweep(lanes, columns, rows, checkpoint);
        BitSet missed = tool.sweep(reachable, columns, rows, checkpoint);
        missed.andNot(swept);
        // A row's strips are all chosen before any is swept, so that they come out as lines and not as dots.
        Ints strips = new Ints();
        int cell = missed.nextSetBit(0);
        for (int y = 0; cell >= 0; y++) {
            checkpoint.run();
            for (; cell >= 0 && cell < (y + 1) * columns; cell = missed.nextSetBit(cell + 1)) {
                if (!swept.get(cell)) {
                    strips.add(positionOver(cell % columns, y));
                }
            }
            while (!strips.isEmpty()) {
                int position = strips.pop();
                lanes.set(position);
                tool.mark(swept, position % columns, position % columns, position / columns, columns, rows);
            }
        }
        return lanes;
    }

    /** Returns a position whose tool is over a cell: in its column if possible, and as far down as possible. */
    private int positionOver(int x, int y) {
        for (int tried = 0; tried < tool.width; tried++) {
            int column = x + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2);
            int lowest = Math.min(rows - 1, y + tool.before);
            for (int row = lowest; column >= 0 && column < columns && row >= Math.max(0, y - tool.after); row--) {
                if (reachable.get(row * columns + column)) {
                    return row * columns + column;
                }
            }
        }
        throw new IllegalStateException("No position reaches " + x + "," + y + ", though one swept it.");
    }

    private BitSet transposed(BitSet cells, int width, int height) {
        BitSet turned = new BitSet();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            if (cell % 4096 == 0) {
                checkpoint.run();
            }
            turned.set(cell % width * height + cell / width);
        }
        return turned;
    }
}
