package dev.wayslice.render.image.paint;

import dev.wayslice.drawing.Shape;

/** What one shape has and another has not. */
final class ShapeDifference implements Shape {
    private final Shape kept;
    private final Shape removed;
    private final long[] row;

    ShapeDifference(Shape kept, Shape removed, int width) {
        this.kept = kept;
        this.removed = removed;
        row = new long[(width + 63) >>> 6];
    }

    @Override
    public boolean copyRow(int y, long[] words) {
        if (!kept.copyRow(y, words)) {
            return false;
        }
        if (removed.copyRow(y, row)) {
            for (int word = 0; word < row.length; word++) {
                words[word] &= ~row[word];
            }
        }
        return true;
    }
}
