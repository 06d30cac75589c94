package dev.wayslice.loader.image.tone;

import dev.wayslice.loader.image.mask.LoadInterrupts;
import dev.wayslice.loader.image.mask.PixelMask;

/** A picture with one byte to the pixel. */
final class Greys {
    final int width;
    final int height;
    private final byte[] values;

    Greys(int width, int height) {
        this.width = width;
        this.height = height;
        values = new byte[width * height];
    }

    int get(int x, int y) {
        return values[y * width + x] & 255;
    }

    /** Returns a pixel's grey or, off the picture, the nearest pixel's. */
    int nearest(int x, int y) {
        return get(Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y)));
    }

    void set(int x, int y, int grey) {
        values[y * width + x] = (byte) grey;
    }

    Histogram histogram() {
        Histogram histogram = new Histogram();
        for (int y = 0; y < height; y++) {
            LoadInterrupts.check();
            for (int x = 0; x < width; x++) {
                histogram.add(get(x, y));
            }
        }
        return histogram;
    }

    /** Returns the pixels that are darker than a grey. */
    PixelMask below(int grey) {
        PixelMask mask = new PixelMask(width, height);
        long[] row = mask.newRow();
        for (int y = 0; y < height; y++) {
            LoadInterrupts.check();
            for (int word = 0; word < row.length; word++) {
                long bits = 0;
                for (int x = 64 * word, end = Math.min(width, x + 64); x < end; x++) {
                    bits |= (long) ((get(x, y) - grey) >>> 31) << x;
                }
                row[word] = bits;
            }
            mask.setRow(y, row);
        }
        return mask;
    }

    /** Returns a copy, or the negative. */
    Greys copy(boolean negative) {
        Greys copy = new Greys(width, height);
        int flip = negative ? 255 : 0;
        for (int at = 0; at < values.length; at++) {
            copy.values[at] = (byte) (values[at] ^ flip);
        }
        return copy;
    }

    /** Returns a copy blurred over 3 x 3 pixels. */
    Greys smoothed() {
        Greys smooth = new Greys(width, height);
        int[] sums = new int[width];
        for (int y = 0; y < height; y++) {
            LoadInterrupts.check();
            for (int x = 0; x < width; x++) {
                sums[x] = get(x, Math.max(0, y - 1)) + 2 * get(x, y) + get(x, Math.min(height - 1, y + 1));
            }
            for (int x = 0; x < width; x++) {
                smooth.set(x, y, (sums[Math.max(0, x - 1)] + 2 * sums[x] + sums[Math.min(width - 1, x + 1)] + 8) / 16);
            }
        }
        return smooth;
    }

    /** Returns a copy in which each pixel is the lightest within a square radius. */
    Greys lightest(int radius) {
        return lightestAlongRows(radius).lightestAlongRows(radius);
    }

    /** Returns a copy in which each pixel is the darkest within a square radius. */
    Greys darkest(int radius) {
        return copy(true).lightest(radius).copy(true);
    }

    /**
     * Filters each row, in three steps a pixel whatever the radius (van Herk's method), and writes it as a column, so that
     * doing it twice filters both ways.
     */
    private Greys lightestAlongRows(int radius) {
        Greys turned = new Greys(/* width= */ height, /* height= */ width);
        int window = 2 * radius + 1;
        int length = (width + 2 * radius) / window * window + window;
        int[] row = new int[length];
        int[] fromStart = new int[length];
        int[] toEnd = new int[length];
        for (int y = 0; y < height; y++) {
            LoadInterrupts.check();
            for (int x = 0; x < width; x++) {
                row[x + radius] = get(x, y);
            }
            for (int start = 0; start < length; start += window) {
                runningMost(row, start, window, fromStart, toEnd);
            }
            for (int x = 0; x < width; x++) {
                turned.values[x * height + y] = (byte) Math.max(toEnd[x], fromStart[x + window - 1]);
            }
        }
        return turned;
    }

    private static void runningMost(int[] row, int start, int window, int[] fromStart, int[] toEnd) {
        int forward = 0;
        int backward = 0;
        for (int ahead = start, back = start + window - 1; back >= start; ahead++, back--) {
            forward = Math.max(forward, row[ahead]);
            backward = Math.max(backward, row[back]);
            fromStart[ahead] = forward;
            toEnd[back] = backward;
        }
    }
}
