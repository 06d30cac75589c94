package dev.wayslice.render.image.paint;

import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.RefusedException;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture as a stack of coloured shapes, which is worked out a row at a time as it is written. */
public final class Canvas {
    private static final long MAX_PIXELS = 1_000_000_000;
    private static final long MAX_SIDE = 1_000_000;

    private final int columns;
    private final int scale;
    private final int width;
    private final int height;
    private final List<Layer> layers = new ArrayList<>();
    private @Nullable Underlay underlay;

    /** Starts as plain floor. A map of any size may be drawn at one pixel a cell; only enlarging it is limited. */
    public Canvas(int columns, int rows, int scale) {
        double area = (double) columns * rows;
        long largest = Math.min((long) Math.sqrt(MAX_PIXELS / area), MAX_SIDE / Math.max(columns, rows));
        if (scale > Math.max(1, largest)) {
            throw new RefusedException(Message.of(
                    "At ",
                    Option.SCALE.with(Integer.toString(scale)),
                    " the picture is over the limit of " + MAX_PIXELS + " pixels and " + MAX_SIDE
                            + " a side; give at most ",
                    Option.SCALE.with(Long.toString(Math.max(1, largest))),
                    "."));
        }
        this.columns = columns;
        this.scale = scale;
        width = columns * scale;
        height = rows * scale;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int scale() {
        return scale;
    }

    /** Returns the layers from the bottom up. */
    public List<Layer> layers() {
        return layers;
    }

    public boolean hasUnderlay() {
        return underlay != null;
    }

    public void setUnderlay(Underlay underlay) {
        this.underlay = underlay;
    }

    /** Paints pixels over all that is there. */
    public void paint(Shape pixels, int colour) {
        layers.add(new Layer(pixels, colour));
    }

    /** Paints cells over all that is there. */
    void paintCells(Shape cells, int colour) {
        paint(pixelsOf(cells), colour);
    }

    Shape pixelsOf(Shape cells) {
        return scale == 1 ? cells : new EnlargedShape(cells, columns, scale);
    }

    /** Copies a row of pixels as {@code 0xRRGGBB}. */
    public void copyRow(int y, int[] colours) {
        if (underlay == null) {
            Arrays.fill(colours, DrawingColours.FLOOR);
        } else {
            underlay.copyRow(y / scale, colours);
            // From the right, so that no cell is overwritten before it has been spread.
            for (int x = columns - 1; scale > 1 && x >= 0; x--) {
                Arrays.fill(colours, x * scale, (x + 1) * scale, colours[x]);
            }
        }
        long[] words = new long[(width + 63) >>> 6];
        for (Layer layer : layers) {
            if (layer.shape().copyRow(y, words)) {
                paintRow(words, layer.colour(), colours);
            }
        }
    }

    private static void paintRow(long[] words, int colour, int[] colours) {
        boolean opaque = colour >>> 24 == 0;
        for (int word = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int x = 64 * word + Long.numberOfTrailingZeros(bits);
                colours[x] = opaque ? colour : DrawingColours.over(colour, colours[x]);
            }
        }
    }

    /** A shape in one colour or tint. */
    public record Layer(Shape shape, int colour) {}
}
