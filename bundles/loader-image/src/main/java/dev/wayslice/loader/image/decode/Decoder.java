package dev.wayslice.loader.image.decode;

import dev.wayslice.api.picture.PictureDecoder;
import dev.wayslice.api.picture.Pixels;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.osgi.service.component.annotations.Component;

/** Decodes every {@link PictureFormat}. A PNG that is upright and not interlaced needs nothing from {@code java.desktop}. */
@Component(service = PictureDecoder.class)
public final class Decoder implements PictureDecoder {
    @Override
    public Pixels decode(byte[] encoded) throws IOException {
        return whole(open(encoded, true));
    }

    @Override
    public Pixels decodeAsStored(byte[] encoded) throws IOException {
        return whole(open(encoded, false));
    }

    private static Pixels whole(Pixels pixels) throws IOException {
        try {
            pixels.copyRow(pixels.height() - 1, new int[pixels.width()]);
        } catch (UncheckedIOException damaged) {
            throw damaged.getCause();
        }
        return pixels;
    }

    /** Opens a picture whose rows may be decoded on demand, and may then throw an {@link UncheckedIOException}. */
    public static StoredPixels open(byte[] encoded, boolean turned) throws IOException {
        PictureFormat format = PictureFormat.of(encoded);
        if (format == null) {
            throw new IOException("it is not a PNG, JPEG, GIF, BMP, TIFF, WebP or PNM picture");
        }
        if (format == PictureFormat.PNG) {
            PngPixels png = new PngPixels(encoded);
            int orientation = turned ? png.orientation() : Orientation.UPRIGHT;
            if (!png.isInterlaced() && orientation == Orientation.UPRIGHT) {
                return png;
            }
            png.checkChunks();
            return ImageIoCodecs.read(format, encoded, orientation);
        }
        return ImageIoCodecs.read(format, encoded, turned ? Orientation.of(format, encoded) : Orientation.UPRIGHT);
    }
}
