package dev.wayslice.loader.image.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Refuses truncated files, which a reader would silently pad, and those for which it gives no reason. */
final class IntegrityCheck {
    private static final int BMP_INFO_HEADER = 40;

    /** The reader takes the samples of such a PGM or PPM for packed bits. */
    private static final Pattern LARGEST_IS_ONE =
            Pattern.compile("P[2356](?:(?:\\s|#.*+)++\\d++){2}(?:\\s|#.*+)++1\\s");

    private IntegrityCheck() {}

    /** Checks what a file's first bytes promise. */
    static void checkHeader(PictureFormat format, byte[] encoded) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(encoded).order(ByteOrder.LITTLE_ENDIAN);
        if (format == PictureFormat.BMP && encoded.length >= 26 && header.getInt(14) >= BMP_INFO_HEADER) {
            format.checkSize(header.getInt(18), Math.abs((long) header.getInt(22)), encoded.length);
        }
        if (format == PictureFormat.PNM
                && LARGEST_IS_ONE
                        .matcher(new String(encoded, 0, Math.min(encoded.length, 512), StandardCharsets.ISO_8859_1))
                        .lookingAt()) {
            throw format.unsupported("its largest value is 1");
        }
        if (format == PictureFormat.WEBP && Integer.toUnsignedLong(header.getInt(4)) + 8 > encoded.length) {
            throw format.damaged("its end is missing");
        }
    }

    /** Checks that a plain PBM has a digit for each pixel, after the three words of its header. */
    static void checkPixels(PictureFormat format, byte[] encoded, long pixels) throws IOException {
        if (format != PictureFormat.PNM || encoded[1] != '1') {
            return;
        }
        int words = 0;
        long digits = 0;
        boolean inComment = false;
        boolean inWord = false;
        for (byte next : encoded) {
            inComment = next == '#' || (inComment && next != '\n' && next != '\r');
            boolean isText = !inComment && next > ' ';
            words += isText && !inWord ? 1 : 0;
            inWord = isText;
            digits += isText && words > 3 ? 1 : 0;
        }
        if (digits < pixels) {
            throw format.damaged("part of it is missing");
        }
    }
}
