package dev.wayslice.render.image.png;

import dev.wayslice.render.image.paint.Canvas;

/** Packs the rows of a canvas as red, green and blue bytes. */
final class ColourLine extends PngLine {
    private final Canvas canvas;
    private final int[] colours;

    ColourLine(Canvas canvas) {
        this.canvas = canvas;
        colours = new int[canvas.width()];
    }

    @Override
    void pack(int y, byte[] raw) {
        canvas.copyRow(y, colours);
        int at = 1;
        for (int colour : colours) {
            raw[at++] = (byte) (colour >> 16);
            raw[at++] = (byte) (colour >> 8);
            raw[at++] = (byte) colour;
        }
    }
}
