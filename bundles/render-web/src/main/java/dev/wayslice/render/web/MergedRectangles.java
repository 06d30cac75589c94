package dev.wayslice.render.web;

import dev.wayslice.api.Grid;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.Shape;
import dev.wayslice.grid.Ints;
import java.io.IOException;

/** Merges a shape's cells into runs along each row, and equal runs in neighbouring rows into rectangles. */
final class MergedRectangles {
    private MergedRectangles() {}

    static void forEach(Grid grid, Shape shape, Visitor visitor) throws IOException {
        long[] words = new long[grid.rowWords()];
        // The rectangles that reach the row above, from the left: each is its first column, its end and its top.
        Ints open = new Ints();
        for (int y = 0; y <= grid.height(); y++) {
            DrawingInterrupts.check();
            Ints continued = new Ints();
            int at = 0;
            int first = y < grid.height() && shape.copyRow(y, words) ? Shape.next(words, 0, true) : grid.width();
            while (first < grid.width()) {
                int end = Shape.next(words, first, false);
                int top = y;
                for (; at < open.size() && open.get(at) <= first; at += 3) {
                    if (open.get(at) == first && open.get(at + 1) == end) {
                        top = open.get(at + 2);
                    } else {
                        finish(open, at, y, visitor);
                    }
                }
                continued.add(first);
                continued.add(end);
                continued.add(top);
                first = Shape.next(words, end, true);
            }
            for (; at < open.size(); at += 3) {
                finish(open, at, y, visitor);
            }
            open = continued;
        }
    }

    private static void finish(Ints open, int at, int y, Visitor visitor) throws IOException {
        visitor.visit(open.get(at), open.get(at + 2), open.get(at + 1) - open.get(at), y - open.get(at + 2));
    }

    /** Takes the rectangles one by one. */
    interface Visitor {
        void visit(int x, int y, int width, int height) throws IOException;
    }
}
