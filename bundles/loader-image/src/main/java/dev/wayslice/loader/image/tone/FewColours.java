package dev.wayslice.loader.image.tone;

import dev.wayslice.api.picture.Pixels;
import dev.wayslice.loader.image.decode.PngPixels;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import dev.wayslice.loader.image.mask.PixelMask;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A picture of at most four colours, as a mask for each. A PNG of one or two bits is read 64 pixels at a time. */
final class FewColours {
    private static final int MOST = 4;

    private final int[] colours;
    private final PixelMask[] masks;

    private FewColours(int[] colours, PixelMask[] masks) {
        this.colours = colours;
        this.masks = masks;
    }

    /** Returns null as soon as a fifth colour turns up. */
    static @Nullable FewColours read(Pixels pixels) {
        return pixels instanceof PngPixels png && png.bitsPerPixel() <= 2 ? readPacked(png) : readEach(pixels);
    }

    int[] colours() {
        return colours;
    }

    PixelMask mask(int index) {
        return masks[index];
    }

    private static FewColours readPacked(PngPixels png) {
        int[] colours = png.palette();
        PixelMask[] masks = new PixelMask[colours.length];
        for (int index = 0; index < masks.length; index++) {
            masks[index] = new PixelMask(png.width(), png.height());
        }
        long[][] rows = new long[masks.length][masks[0].newRow().length];
        long[] packed = new long[rows[0].length * png.bitsPerPixel()];
        for (int y = 0; y < png.height(); y++) {
            ByteBuffer.wrap(png.packedRow(y)).asLongBuffer().get(packed);
            if (png.bitsPerPixel() == 1) {
                unpackBits(packed, rows);
            } else {
                unpackPairs(packed, rows);
            }
            for (int index = 0; index < masks.length; index++) {
                masks[index].setRow(y, rows[index]);
            }
        }
        return new FewColours(colours, masks);
    }

    private static void unpackBits(long[] packed, long[][] rows) {
        for (int word = 0; word < packed.length; word++) {
            rows[1][word] = Long.reverse(packed[word]);
            rows[0][word] = ~rows[1][word];
        }
    }

    private static void unpackPairs(long[] packed, long[][] rows) {
        for (int word = 0; word < rows[0].length; word++) {
            long first = Long.reverse(packed[2 * word]);
            long second = Long.reverse(packed[2 * word + 1]);
            long high = evenBits(first) | evenBits(second) << 32;
            long low = evenBits(first >>> 1) | evenBits(second >>> 1) << 32;
            rows[0][word] = ~high & ~low;
            rows[1][word] = ~high & low;
            rows[2][word] = high & ~low;
            rows[3][word] = high & low;
        }
    }

    /** Gathers bits 0, 2, 4 and so on into the low half. */
    private static long evenBits(long word) {
        long bits = word & 0x5555_5555_5555_5555L;
        bits = (bits | bits >>> 1) & 0x3333_3333_3333_3333L;
        bits = (bits | bits >>> 2) & 0x0F0F_0F0F_0F0F_0F0FL;
        bits = (bits | bits >>> 4) & 0x00FF_00FF_00FF_00FFL;
        bits = (bits | bits >>> 8) & 0x0000_FFFF_0000_FFFFL;
        return (bits | bits >>> 16) & 0xFFFF_FFFFL;
    }

    private static @Nullable FewColours readEach(Pixels pixels) {
        int[] colours = new int[MOST];
        PixelMask[] masks = new PixelMask[MOST];
        int count = 0;
        int[] row = new int[pixels.width()];
        long[] words = new long[(row.length + 63) >>> 6];
        for (int y = 0; y < pixels.height(); y++) {
            LoadInterrupts.check();
            pixels.copyRow(y, row);
            for (int index = 0, matched = 0; matched < row.length; index++) {
                if (index == MOST) {
                    return null;
                }
                if (index == count) {
                    colours[count] = newColour(row, colours, count);
                    masks[count++] = new PixelMask(pixels.width(), pixels.height());
                }
                matched += match(row, colours[index], words);
                masks[index].setRow(y, words);
            }
        }
        return new FewColours(Arrays.copyOf(colours, count), masks);
    }

    /** Sets a bit for each pixel of one colour, and counts them. No branch depends on the maze. */
    private static int match(int[] row, int colour, long[] words) {
        int matched = 0;
        for (int word = 0; word < words.length; word++) {
            long bits = 0;
            for (int x = 64 * word, end = Math.min(row.length, x + 64); x < end; x++) {
                bits |= (Integer.toUnsignedLong(row[x] ^ colour) - 1) >>> 63 << x;
            }
            words[word] = bits;
            matched += Long.bitCount(bits);
        }
        return matched;
    }

    private static int newColour(int[] row, int[] colours, int count) {
        for (int x = 0; ; x++) {
            int index = 0;
            while (index < count && colours[index] != row[x]) {
                index++;
            }
            if (index == count) {
                return row[x];
            }
        }
    }
}
