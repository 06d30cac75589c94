package dev.wayslice.render.image.gif;

import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.render.image.paint.Canvas;
import dev.wayslice.render.image.paint.Underlay;
import java.util.Arrays;

/** The map as an animation shows it, painted once and shrunk by averaging, with the place of each cell on it. */
final class AnimationBackground implements Underlay {
    private final int width;
    private final int height;
    private final double pixelsPerCell;
    private final int[] pixels;

    AnimationBackground(Canvas map, int shrink) {
        width = (map.width() + shrink - 1) / shrink;
        height = (map.height() + shrink - 1) / shrink;
        pixelsPerCell = (double) map.scale() / shrink;
        pixels = new int[width * height];
        int[] row = new int[map.width()];
        long[] sums = new long[3 * width];
        for (int y = 0; y < height; y++) {
            Arrays.fill(sums, 0);
            int rows = Math.min(shrink, map.height() - y * shrink);
            for (int i = 0; i < rows; i++) {
                DrawingInterrupts.check();
                map.copyRow(y * shrink + i, row);
                add(row, shrink, sums);
            }
            for (int x = 0; x < width; x++) {
                int count = rows * Math.min(shrink, map.width() - x * shrink);
                for (int channel = 0; channel < 3; channel++) {
                    pixels[y * width + x] |= (int) (sums[3 * x + channel] / count) << (16 - 8 * channel);
                }
            }
        }
    }

    private static void add(int[] row, int shrink, long[] sums) {
        for (int first = 0, at = 0; first < row.length; first += shrink, at += 3) {
            for (int x = first; x < Math.min(first + shrink, row.length); x++) {
                sums[at] += row[x] >> 16;
                sums[at + 1] += row[x] >> 8 & 255;
                sums[at + 2] += row[x] & 255;
            }
        }
    }

    @Override
    public void copyRow(int y, int[] colours) {
        System.arraycopy(pixels, y * width, colours, 0, width);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    double pixelsPerCell() {
        return pixelsPerCell;
    }

    /** Returns a frame that shows only the map. */
    Canvas newCanvas() {
        Canvas canvas = new Canvas(width, height, 1);
        canvas.setUnderlay(this);
        return canvas;
    }

    BitmapShape newMask() {
        return new BitmapShape(width, height);
    }

    /** Fills a square of cells round one cell; an even side reaches further right and down. */
    void fillCells(BitmapShape mask, int x, int y, int side) {
        int left = (int) ((x - (side - 1) / 2) * pixelsPerCell);
        int top = (int) ((y - (side - 1) / 2) * pixelsPerCell);
        int right = (int) Math.ceil((x + side / 2 + 1) * pixelsPerCell) - 1;
        int bottom = (int) Math.ceil((y + side / 2 + 1) * pixelsPerCell) - 1;
        mask.fill(left, top, right, bottom);
    }

    /** Draws a line between two places that are given in cells, with a brush that is given in pixels. */
    void line(BitmapShape mask, double fromX, double fromY, double toX, double toY, int brush) {
        mask.line(centre(fromX), centre(fromY), centre(toX), centre(toY), brush);
    }

    private int centre(double cell) {
        return (int) Math.ceil((cell + 0.5) * pixelsPerCell) - 1;
    }
}
