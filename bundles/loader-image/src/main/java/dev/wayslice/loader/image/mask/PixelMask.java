package dev.wayslice.loader.image.mask;

import dev.wayslice.api.Point;
import org.jspecify.annotations.Nullable;

/** A set of pixels, laid out as a grid's walls are: 64 to a word, with the bits past the last column clear. */
public final class PixelMask {
    private final int width;
    private final int height;
    private final int stride;
    private final long[] words;

    /** Makes an empty set. */
    public PixelMask(int width, int height) {
        this.width = width;
        this.height = height;
        stride = (width + 63) >>> 6;
        words = new long[stride * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the whole picture's box. */
    public Box frame() {
        return new Box(0, 0, width, height);
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Returns whether a pixel is in the set. None off the picture is. */
    public boolean get(int x, int y) {
        return contains(x, y) && (words[y * stride + (x >>> 6)] >>> x & 1) != 0;
    }

    public void set(int x, int y) {
        words[y * stride + (x >>> 6)] |= 1L << x;
    }

    /** Adds or removes a row's pixels from one column up to, but without, another. */
    public void fill(int from, int to, int y, boolean value) {
        for (int x = from; x < to; x = (x | 63) + 1) {
            long bits = -1L << x & (to - (x & -64) >= 64 ? -1L : ~(-1L << to));
            int at = y * stride + (x >>> 6);
            words[at] = value ? words[at] | bits : words[at] & ~bits;
        }
    }

    public void clear(Box box) {
        for (int y = box.top(); y < box.bottom(); y++) {
            fill(box.left(), box.right(), y, false);
        }
    }

    public void setRow(int y, long[] row) {
        System.arraycopy(row, 0, words, y * stride, stride);
        trim(y);
    }

    public void copyRow(int y, long[] row) {
        System.arraycopy(words, y * stride, row, 0, stride);
    }

    /** Returns an array that holds one row. */
    public long[] newRow() {
        return new long[stride];
    }

    /** Returns the first column from {@code x} on whose pixel has the given value, or the width. */
    public int next(int x, int y, boolean value) {
        long flip = value ? 0 : -1L;
        for (int at = x; at < width; at = (at | 63) + 1) {
            long bits = (words[y * stride + (at >>> 6)] ^ flip) >>> at;
            if (bits != 0) {
                return Math.min(width, at + Long.numberOfTrailingZeros(bits));
            }
        }
        return width;
    }

    /** Returns the pixel of the set that is nearest to a point, of those in a box, or null if there is none. */
    public @Nullable Point nearest(Point point, Box box) {
        Point nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = next(box.left(), y, true); x < box.right(); x = next(x + 1, y, true)) {
                double distance = Math.hypot(x - point.x(), y - point.y());
                if (distance < least) {
                    least = distance;
                    nearest = new Point(x, y);
                }
            }
        }
        return nearest;
    }

    public long count() {
        long count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Returns the number of horizontal runs, which is what finding {@link ConnectedComponents} costs. */
    public long runs() {
        long count = 0;
        for (int y = 0; y < height; y++) {
            long before = 0;
            for (int at = y * stride; at < (y + 1) * stride; at++) {
                count += Long.bitCount(words[at] & ~(words[at] << 1 | before >>> 63));
                before = words[at];
            }
        }
        return count;
    }

    /** Returns the smallest box round the set, which has no area if the set is empty. */
    public Box bounds() {
        int left = width;
        int right = 0;
        int top = height;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            int first = next(0, y, true);
            if (first < width) {
                int last = stride - 1;
                while (words[y * stride + last] == 0) {
                    last--;
                }
                left = Math.min(left, first);
                right = Math.max(right, 64 * last + 64 - Long.numberOfLeadingZeros(words[y * stride + last]));
                top = Math.min(top, y);
                bottom = y + 1;
            }
        }
        return right == 0 ? new Box(0, 0, 0, 0) : new Box(left, top, right, bottom);
    }

    public PixelMask copy() {
        PixelMask copy = new PixelMask(width, height);
        System.arraycopy(words, 0, copy.words, 0, words.length);
        return copy;
    }

    /** Returns a copy of a box, which may reach past the picture. */
    public PixelMask crop(Box box) {
        PixelMask part = new PixelMask(box.width(), box.height());
        for (int y = Math.max(0, -box.top()); y < Math.min(part.height, height - box.top()); y++) {
            for (int word = 0; word < part.stride; word++) {
                part.words[y * part.stride + word] = window(box.left() + 64 * word, box.top() + y);
            }
            part.trim(y);
        }
        return part;
    }

    /** Returns a new set of all the other pixels. */
    public PixelMask inverse() {
        PixelMask inverse = new PixelMask(width, height);
        for (int at = 0; at < words.length; at++) {
            inverse.words[at] = ~words[at];
        }
        for (int y = 0; y < height; y++) {
            inverse.trim(y);
        }
        return inverse;
    }

    /** Adds another set's pixels, and returns this set. */
    public PixelMask add(PixelMask other) {
        for (int at = 0; at < words.length; at++) {
            words[at] |= other.words[at];
        }
        return this;
    }

    /** Removes another set's pixels, and returns this set. */
    public PixelMask remove(PixelMask other) {
        for (int at = 0; at < words.length; at++) {
            words[at] &= ~other.words[at];
        }
        return this;
    }

    /** Keeps only the pixels that are in another set too, and returns this set. */
    public PixelMask retain(PixelMask other) {
        for (int at = 0; at < words.length; at++) {
            words[at] &= other.words[at];
        }
        return this;
    }

    /** Adds the pixels that lie a number of columns, of rows, or of both away from one of the set. */
    void spread(int step) {
        int whole = step >>> 6;
        long[] row = new long[stride + 2 * whole + 2];
        for (int y = 0; y < height; y++) {
            System.arraycopy(words, y * stride, row, whole + 1, stride);
            for (int word = 0; word < stride; word++) {
                int ahead = word + 2 * whole + 1;
                words[y * stride + word] |= (row[word + 1] << step)
                        | ((row[word] >>> 1) >>> ~step)
                        | (row[ahead] >>> step)
                        | ((row[ahead + 1] << 1) << ~step);
            }
            trim(y);
        }
        // Going down and then up reaches no farther than a step either way.
        int apart = (int) Math.min(words.length, (long) step * stride);
        for (int at = 0; at < words.length - apart; at++) {
            words[at] |= words[at + apart];
        }
        for (int at = words.length - 1; at >= apart; at--) {
            words[at] |= words[at - apart];
        }
    }

    /** Returns the 64 pixels from any column of a row, the first in the lowest bit. */
    private long window(int x, int y) {
        int index = x >> 6;
        long low = index >= 0 && index < stride ? words[y * stride + index] : 0;
        long high = index >= -1 && index < stride - 1 ? words[y * stride + index + 1] : 0;
        return low >>> x | high << 1 << ~x;
    }

    private void trim(int y) {
        words[(y + 1) * stride - 1] &= -1L >>> -width;
    }
}
