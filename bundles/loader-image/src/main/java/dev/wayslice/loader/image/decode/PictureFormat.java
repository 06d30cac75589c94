package dev.wayslice.loader.image.decode;

import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The picture formats, told apart by their first bytes. */
public enum PictureFormat {
    PNG(8_300),
    JPEG(1_024),
    GIF(2_800),
    BMP(1_024),
    TIFF(100_000),
    WEBP(Integer.MAX_VALUE),
    PNM(8);

    /** The most pixels that the format's compression packs into a byte, which exposes a header that lies. */
    private final long pixelsPerByte;

    PictureFormat(int pixelsPerByte) {
        this.pixelsPerByte = pixelsPerByte;
    }

    /** Returns the format of the file that starts with these bytes, or null if it is no picture. */
    public static @Nullable PictureFormat of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 18), StandardCharsets.ISO_8859_1);
        if (head.startsWith("\211PNG")) {
            return PNG;
        }
        if (head.startsWith("\377\330\377")) {
            return JPEG;
        }
        if (head.startsWith("GIF87a") || head.startsWith("GIF89a")) {
            return GIF;
        }
        // Text may start with "BM", but holds no zero byte.
        if (head.startsWith("BM") && head.indexOf(0) > 0) {
            return BMP;
        }
        if (head.startsWith("II*\0")
                || head.startsWith("MM\0*")
                || head.startsWith("II+\0")
                || head.startsWith("MM\0+")) {
            return TIFF;
        }
        if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) {
            return WEBP;
        }
        return isPnm(head) ? PNM : null;
    }

    private static boolean isPnm(String head) {
        if (head.length() < 4 || head.charAt(0) != 'P' || head.charAt(1) < '1' || head.charAt(1) > '6') {
            return false;
        }
        String rest = head.substring(2).stripLeading();
        return Character.isWhitespace(head.charAt(2))
                && (rest.isEmpty() || rest.charAt(0) == '#' || Character.isDigit(rest.charAt(0)));
    }

    /** Checks the size that a header claims, before anything is allocated for it. */
    void checkSize(long width, long height, int fileBytes) throws IOException {
        if (width < 1 || height < 1) {
            throw damaged("its header gives a size of " + width + " x " + height);
        }
        try {
            Grid.checkSize(width, height);
        } catch (RefusedException tooLarge) {
            throw new IOException(
                    "the picture's size of " + width + " x " + height + " is over the limit of " + Grid.MAX_CELLS
                            + " pixels and " + Grid.MAX_SIDE + " a side; crop it or scale it down",
                    tooLarge);
        }
        if (width * height > pixelsPerByte * fileBytes) {
            throw damaged("its header claims " + width + " x " + height + " pixels, over the limit of "
                    + pixelsPerByte * fileBytes + " that " + fileBytes + " bytes can hold");
        }
    }

    IOException damaged(String detail) {
        return new IOException(
                "the " + this + " picture is cut off or corrupt (" + detail + "); save or fetch it again");
    }

    IOException unsupported(String variety) {
        return new IOException(
                "this variety of " + this + " cannot be read (" + variety + "); save the picture as PNG");
    }

    /** Words a codec's failure, whose own message speaks of its internals. */
    IOException damaged(Exception cause) {
        return new IOException(
                "the " + this + " picture is cut off, corrupt or of an unknown variety; save or fetch it again", cause);
    }
}
