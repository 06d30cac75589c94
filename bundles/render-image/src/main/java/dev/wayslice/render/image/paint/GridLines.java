package dev.wayslice.render.image.paint;

import dev.wayslice.drawing.Shape;
import java.util.BitSet;

/** Whole columns and rows of pixels: grid lines, or cuts. */
public final class GridLines implements Shape {
    private final int width;
    private final long[] columns;
    private final BitSet rows = new BitSet();

    GridLines(int width) {
        this.width = width;
        columns = new long[(width + 63) >>> 6];
    }

    /** Returns the lines between square cells and round them all. */
    public static GridLines ruling(int width, int height, int scale) {
        GridLines lines = new GridLines(width);
        for (int x = 0; x <= width; x += scale) {
            lines.addColumn(Math.min(x, width - 1));
        }
        for (int y = 0; y <= height; y += scale) {
            lines.addRow(Math.min(y, height - 1));
        }
        return lines;
    }

    void addColumn(int x) {
        Shape.fill(columns, 0, x, x);
    }

    void addRow(int y) {
        rows.set(y);
    }

    @Override
    public boolean copyRow(int y, long[] words) {
        System.arraycopy(columns, 0, words, 0, columns.length);
        if (rows.get(y)) {
            Shape.fill(words, 0, 0, width - 1);
        }
        return true;
    }
}
