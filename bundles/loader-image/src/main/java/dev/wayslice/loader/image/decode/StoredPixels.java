package dev.wayslice.loader.image.decode;

import dev.wayslice.api.picture.Pixels;

/** A decoded picture that can also give its greys at the depth at which the file holds them. */
public interface StoredPixels extends Pixels {
    /** Stands for a pixel that is wholly transparent. */
    int TRANSPARENT = -1;

    /** Stands for a pixel whose red, green and blue differ. */
    int COLOURED = -2;

    /** Copies a row's greys: from 0 to 65,535 if the file has 16 bits to a sample, and else from 0 to 255. */
    void copyGreys(int y, int[] greys);

    /** Returns the grey of a pixel's samples, or what stands for it. */
    static int grey(int red, int green, int blue, int alpha) {
        if (alpha == 0) {
            return TRANSPARENT;
        }
        return red == green && red == blue ? red : COLOURED;
    }

    /** Replaces each {@code 0xAARRGGBB} of a row by its grey. */
    static void toGreys(int[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = grey((row[x] >> 16) & 255, (row[x] >> 8) & 255, row[x] & 255, row[x] >>> 24);
        }
    }
}
