package dev.wayslice.render.image.png;

import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.Shape;
import dev.wayslice.render.image.paint.Canvas;
import java.util.Arrays;

/**
 * Packs the rows of a canvas without an underlay into the fewest bits that hold its colours. Each bit of the palette index
 * is a plane of its own, so a layer is painted 64 pixels at a time. Tints are taken to lie on plain floor.
 */
final class PaletteLine extends PngLine {
    private static final int MOST_PLANES = 4;
    private static final int SAMPLED_ROWS = 32;

    private final Canvas canvas;
    private final Shape[] shapes;
    private final int[] indexes;
    private final int[] palette;
    private final int depth;
    private final long[] words;
    private final long[][] planes;
    private final byte[] packed;

    // For the eight pixels in a byte of a plane: their bits from the top down, with room for the other planes.
    private final int[] spread = new int[256];

    PaletteLine(Canvas canvas) {
        this.canvas = canvas;
        int layers = canvas.layers().size();
        shapes = new Shape[layers];
        indexes = new int[layers];
        int[] colours = new int[16];
        colours[0] = DrawingColours.FLOOR;
        int count = 1;
        for (int layer = 0; layer < layers; layer++) {
            shapes[layer] = canvas.layers().get(layer).shape();
            colours[count] = DrawingColours.over(canvas.layers().get(layer).colour(), DrawingColours.FLOOR);
            while (colours[indexes[layer]] != colours[count]) {
                indexes[layer]++;
            }
            count = Math.max(count, indexes[layer] + 1);
        }
        palette = Arrays.copyOf(colours, count);
        depth = count <= 2 ? 1 : count <= 4 ? 2 : 4;
        words = new long[(canvas.width() + 63) >>> 6];
        planes = new long[MOST_PLANES][words.length];
        packed = new byte[8 * depth * words.length + MOST_PLANES];
        for (int bits = 1; bits < spread.length; bits++) {
            int pixel = Integer.numberOfTrailingZeros(bits);
            spread[bits] = spread[bits & (bits - 1)] | 1 << (32 - (pixel + 1) * depth);
        }
    }

    int[] palette() {
        return palette;
    }

    int depth() {
        return depth;
    }

    /** Returns whether the bottom layer changes every few pixels, as a maze with 1-pixel corridors does. */
    boolean isNoisy() {
        long changes = 0;
        long pixels = 0;
        // An odd stride, since such a maze's odd and even rows differ.
        for (int y = 0; y < canvas.height(); y += (canvas.height() / SAMPLED_ROWS) | 1) {
            if (shapes[0].copyRow(y, words)) {
                for (long word : words) {
                    changes += Long.bitCount(word ^ (word << 1));
                }
            }
            pixels += canvas.width();
        }
        return 3 * changes > pixels;
    }

    @Override
    void pack(int y, byte[] raw) {
        for (int plane = 0; plane < depth; plane++) {
            Arrays.fill(planes[plane], 0);
        }
        for (int layer = 0; layer < shapes.length; layer++) {
            if (shapes[layer].copyRow(y, words)) {
                for (int plane = 0; plane < depth; plane++) {
                    paint(planes[plane], -(indexes[layer] >> plane & 1));
                }
            }
        }
        for (int word = 0; word < words.length; word++) {
            packWord(word);
        }
        System.arraycopy(packed, 0, raw, 1, raw.length - 1);
    }

    private void paint(long[] plane, long ink) {
        for (int word = 0; word < plane.length; word++) {
            plane[word] = (plane[word] & ~words[word]) | (ink & words[word]);
        }
    }

    /** Always writes four bytes for eight pixels, and lets the next eight overwrite those that the depth leaves over. */
    private void packWord(int word) {
        int at = 8 * depth * word;
        long ones = planes[0][word];
        long twos = planes[1][word];
        long fours = planes[2][word];
        long eights = planes[3][word];
        for (int shift = 0; shift < 64; shift += 8, at += depth) {
            int pixels = spread[(int) (ones >>> shift) & 255]
                    | spread[(int) (twos >>> shift) & 255] << 1
                    | spread[(int) (fours >>> shift) & 255] << 2
                    | spread[(int) (eights >>> shift) & 255] << 3;
            packed[at] = (byte) (pixels >> 24);
            packed[at + 1] = (byte) (pixels >> 16);
            packed[at + 2] = (byte) (pixels >> 8);
            packed[at + 3] = (byte) pixels;
        }
    }
}
