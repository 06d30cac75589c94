package dev.wayslice.loader.image.decode;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.wayslice.api.picture.Pixels;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Decodes with the JDK's readers and TwelveMonkeys', which are built directly and so never registered. */
final class ImageIoCodecs {
    /** These readers hold a picture in one array. */
    private static final long MOST_SAMPLES = 2_000_000_000L;

    private ImageIoCodecs() {}

    static Pixels read(PictureFormat format, byte[] encoded) throws IOException {
        IntegrityCheck.checkHeader(format, encoded);
        ImageReader reader = readerFor(format);
        try (ImageInputStream input = new ByteArrayImageInputStream(encoded)) {
            reader.setInput(input, false, true);
            checkHeader(format, reader, encoded);
            BufferedImage image = readWhole(format, reader);
            boolean mayBeTurned = format == PictureFormat.JPEG || format == PictureFormat.TIFF;
            return new ImagePixels(image, mayBeTurned ? orientation(format, encoded) : 1);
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
        // The GIF reader reports each row, and stops silently where the data ends.
        if (watch.sawDamage() || (format == PictureFormat.GIF && watch.reports() < image.getHeight())) {
            throw format.damaged("part of it is missing");
        }
        return image;
    }

    /** Returns the EXIF orientation, from 1 to 8. Like a picture viewer, it takes damaged EXIF for none. */
    private static int orientation(PictureFormat format, byte[] encoded) {
        try {
            byte[] tags = encoded;
            if (format == PictureFormat.JPEG) {
                List<JPEGSegment> exif =
                        JPEGSegmentUtil.readSegments(new ByteArrayImageInputStream(encoded), JPEG.APP1, "Exif");
                if (exif.isEmpty()) {
                    return 1;
                }
                tags = exif.get(0).data().readAllBytes();
            }
            // In a JPEG a byte of padding comes first.
            int start = format == PictureFormat.JPEG ? 1 : 0;
            Entry entry = new TIFFReader()
                    .read(new ByteArrayImageInputStream(tags, start, tags.length - start))
                    .getEntryById(TIFF.TAG_ORIENTATION);
            int value = entry != null && entry.getValue() instanceof Number number ? number.intValue() : 1;
            return value >= 1 && value <= 8 ? value : 1;
        } catch (IOException | RuntimeException damaged) {
            return 1;
        }
    }
}
