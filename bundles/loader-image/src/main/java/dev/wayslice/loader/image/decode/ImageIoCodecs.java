package dev.wayslice.loader.image.decode;

import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Decodes with the JDK's readers and TwelveMonkeys', which are built directly and so never registered. */
final class ImageIoCodecs {
    /** These readers hold a picture in one array. */
    private static final long MOST_SAMPLES = 2_000_000_000L;

    private ImageIoCodecs() {}

    static StoredPixels read(PictureFormat format, byte[] encoded, int orientation) throws IOException {
        IntegrityCheck.checkHeader(format, encoded);
        ImageReader reader = readerFor(format);
        try (ImageInputStream input =
                format == PictureFormat.WEBP ? new WebpInput(encoded) : new ByteArrayImageInputStream(encoded)) {
            reader.setInput(input, false, true);
            checkHeader(format, reader, encoded);
            return new ImagePixels(readWhole(format, reader), orientation);
        } finally {
            reader.dispose();
        }
    }

    private static ImageReader readerFor(PictureFormat format) throws IOException {
        return switch (format) {
            case TIFF -> new TIFFImageReaderSpi().createReaderInstance();
            case WEBP -> new WebPImageReaderSpi().createReaderInstance();
            case PNM -> new PNMImageReaderSpi().createReaderInstance();
            case PNG, JPEG, GIF, BMP -> jdkReaderFor(format);
        };
    }

    /** Passes over any reader that a host has registered, which may forgive a damaged file. */
    private static ImageReader jdkReaderFor(PictureFormat format) throws IOException {
        for (Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.name()); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (reader.getClass().getModule().equals(ImageIO.class.getModule())) {
                return reader;
            }
        }
        throw new IOException("this Java has no reader for " + format + "; save the picture as PNG");
    }

    private static void checkHeader(PictureFormat format, ImageReader reader, byte[] encoded) throws IOException {
        long width;
        long height;
        try {
            width = reader.getWidth(0);
            height = reader.getHeight(0);
        } catch (IOException | RuntimeException failure) {
            if (String.valueOf(failure.getMessage()).startsWith("Maximum supported image dimension")) {
                throw new IOException(
                        "the picture is over the limit of 65500 pixels a side for JPEG; save it as PNG", failure);
            }
            throw format.damaged(failure);
        }
        format.checkSize(width, height, encoded.length);
        IntegrityCheck.checkPixels(format, encoded, width * height);
        int channels;
        try {
            channels = reader.getImageTypes(0).next().getNumBands();
        } catch (IOException | RuntimeException failure) {
            throw format.damaged(failure);
        }
        if (width * height * channels > MOST_SAMPLES) {
            throw new IOException("the picture's size of " + width + " x " + height + " is over the limit of "
                    + MOST_SAMPLES / channels + " pixels for its format; save it as a PNG that is not interlaced");
        }
    }

    private static BufferedImage readWhole(PictureFormat format, ImageReader reader) throws IOException {
        ReadMonitor watch = new ReadMonitor();
        reader.addIIOReadProgressListener(watch);
        reader.addIIOReadWarningListener(watch);
        BufferedImage image;
        try {
            image = reader.read(0);
        } catch (IOException | RuntimeException failure) {
            LoadInterrupts.check();
            throw format.damaged(failure);
        }
        LoadInterrupts.check();
        if (watch.unsupported() != null) {
            throw format.unsupported(watch.unsupported());
        }
        // The GIF reader reports each row, and stops silently where the data ends.
        if (watch.sawDamage() || (format == PictureFormat.GIF && watch.reports() < image.getHeight())) {
            throw format.damaged("part of it is missing");
        }
        return image;
    }
}
