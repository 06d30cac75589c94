package dev.wayslice.render.image.gif;

import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.StopColours;
import dev.wayslice.drawing.TerrainShading;
import dev.wayslice.grid.Ints;
import dev.wayslice.render.image.paint.Canvas;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The colours of a GIF: the drawing's own exactly, greys and terrain both bare and tinted, a coarse cube, and the
 * commonest in the map's picture.
 */
final class GifPalette {
    /** The index that leaves a pixel as it was in the frame before. */
    static final int UNCHANGED = 0;

    private static final int CUBE_LEVELS = 3;
    private static final int SIZE = 256;
    private static final int SAMPLED_ROWS = 128;
    private static final int GREYS = 32;

    private final IndexColorModel model;

    // The nearest index to colours that were met lately; finding one takes a pass over the palette.
    private final int[] metColours = new int[1 << 16];
    private final byte[] metIndexes = new byte[1 << 16];

    /** Chooses the colours for frames that look like a canvas. */
    GifPalette(Canvas map) {
        Ints colours = new Ints();
        int[] own = {
            0,
            DrawingColours.FENCE,
            DrawingColours.GRID_LINE,
            DrawingColours.ROUTE_CELL,
            DrawingColours.LINE_ON_CELLS,
            DrawingColours.START,
            DrawingColours.STOPPED,
            StopColours.STOP,
            StopColours.JUMP,
            DrawingColours.NEWLY_EXPLORED,
            DrawingColours.LINK,
            DrawingColours.CORNER_EXPLORED,
            DrawingColours.CORNER,
            DrawingColours.over(DrawingColours.CUT, DrawingColours.FLOOR)
        };
        for (int colour : own) {
            colours.add(colour);
        }
        for (int shade = 0; shade < TerrainShading.SHADES; shade++) {
            int grey = 255 * shade / (TerrainShading.SHADES - 1) * 0x010101;
            colours.add(TerrainShading.colour(shade));
            colours.add(DrawingColours.over(DrawingColours.EXPLORED, TerrainShading.colour(shade)));
            colours.add(DrawingColours.over(DrawingColours.EXPLORED, grey));
            colours.add(DrawingColours.over(DrawingColours.SWEPT, grey));
        }
        for (int grey = 1; grey < GREYS; grey++) {
            colours.add(256 / GREYS * grey * 0x010101);
        }
        for (int i = 0; i < CUBE_LEVELS * CUBE_LEVELS * CUBE_LEVELS; i++) {
            colours.add(level(i / CUBE_LEVELS / CUBE_LEVELS) << 16 | level(i / CUBE_LEVELS) << 8 | level(i));
        }
        commonest(map).limit(SIZE - colours.size()).forEach(colours::add);
        model = new IndexColorModel(8, colours.size(), colours.toArray(), 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
        Arrays.fill(metColours, -1);
    }

    /** Returns a colour from each bin of like colours that a canvas uses, the fullest bin first. */
    private static IntStream commonest(Canvas map) {
        int[] counts = new int[1 << 15];
        int[] samples = new int[counts.length];
        int[] row = new int[map.width()];
        for (int y = 0; y < map.height(); y += 1 + map.height() / SAMPLED_ROWS) {
            map.copyRow(y, row);
            for (int colour : row) {
                int bin = (colour >> 9 & 0x7C00) | (colour >> 6 & 0x3E0) | (colour >> 3 & 0x1F);
                counts[bin]++;
                samples[bin] = colour;
            }
        }
        return IntStream.range(0, counts.length)
                .filter(bin -> counts[bin] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(bin -> -counts[bin]))
                .mapToInt(bin -> samples[bin]);
    }

    private static int level(int digits) {
        return Math.min(255, 256 / (CUBE_LEVELS - 1) * (digits % CUBE_LEVELS));
    }

    IndexColorModel model() {
        return model;
    }

    /** Returns the index of the nearest colour. */
    byte indexOf(int colour) {
        int slot = (colour * 0x9E3779B1) >>> 16;
        if (metColours[slot] != colour) {
            metColours[slot] = colour;
            metIndexes[slot] = ((byte[]) model.getDataElements(0xFF000000 | colour, null))[0];
        }
        return metIndexes[slot];
    }
}
