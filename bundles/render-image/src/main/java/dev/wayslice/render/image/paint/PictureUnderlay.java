package dev.wayslice.render.image.paint;

import dev.wayslice.api.Grid;
import dev.wayslice.api.picture.Pixels;
import dev.wayslice.drawing.DrawingColours;

/** The picture that a map was read from. Where it is transparent, it lies on a backdrop that its walls show against. */
final class PictureUnderlay implements Underlay {
    private static final int DARK_BACKDROP = 0x202020;
    private static final int SAMPLED_ROWS = 97;

    private final Pixels pixels;
    private final int backdrop;

    PictureUnderlay(Grid grid, Pixels pixels) {
        this.pixels = pixels;
        backdrop = 2 * contrastOn(DrawingColours.FLOOR, grid) >= contrastOn(DARK_BACKDROP, grid)
                ? DrawingColours.FLOOR
                : DARK_BACKDROP;
    }

    @Override
    public void copyRow(int y, int[] colours) {
        copyRowOn(backdrop, y, colours);
    }

    private void copyRowOn(int under, int y, int[] colours) {
        pixels.copyRow(y, colours);
        for (int x = 0; x < pixels.width(); x++) {
            int opacity = colours[x] >>> 24;
            colours[x] = opacity == 255 ? colours[x] & 0xFFFFFF : DrawingColours.mix(under, colours[x], opacity);
        }
    }

    /** Returns how far the mean brightness of the walls is from that of the floor. */
    private double contrastOn(int under, Grid grid) {
        int[] colours = new int[grid.width()];
        long[] brightness = new long[2];
        long[] cells = new long[2];
        for (int y = 0; y < grid.height(); y += 1 + grid.height() / SAMPLED_ROWS) {
            copyRowOn(under, y, colours);
            for (int x = 0; x < colours.length; x++) {
                if (!grid.isFence(x, y)) {
                    int kind = grid.isWall(x, y) ? 1 : 0;
                    brightness[kind] += (colours[x] >> 16) + (colours[x] >> 8 & 255) + (colours[x] & 255);
                    cells[kind]++;
                }
            }
        }
        if (cells[0] == 0 || cells[1] == 0) {
            return 0;
        }
        return Math.abs((double) brightness[0] / cells[0] - (double) brightness[1] / cells[1]);
    }
}
