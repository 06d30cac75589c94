package dev.wayslice.render.image.paint;

import dev.wayslice.drawing.Shape;
import java.util.Arrays;

/** A shape of cells, with each cell a square of pixels. */
final class EnlargedShape implements Shape {
    private final Shape cells;
    private final int columns;
    private final int scale;
    private final long[] row;

    EnlargedShape(Shape cells, int columns, int scale) {
        this.cells = cells;
        this.columns = columns;
        this.scale = scale;
        row = new long[(columns + 63) >>> 6];
    }

    @Override
    public boolean copyRow(int y, long[] words) {
        if (!cells.copyRow(y / scale, row)) {
            return false;
        }
        Arrays.fill(words, 0);
        int first = Shape.next(row, 0, true);
        while (first < columns) {
            int end = Shape.next(row, first, false);
            Shape.fill(words, 0, first * scale, end * scale - 1);
            first = Shape.next(row, end, true);
        }
        return true;
    }
}
