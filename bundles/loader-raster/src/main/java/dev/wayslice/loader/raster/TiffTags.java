package dev.wayslice.loader.raster;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import dev.wayslice.api.BadFileException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** The tags of a TIFF's first image. */
final class TiffTags {
    static final int PALETTE = 3;

    private static final int FLOAT_SAMPLES = 3;

    /** Bits of an image's subfile type: it is a smaller copy of another, or the mask of another. */
    private static final int OVERVIEW = 1;

    private static final int MASK = 4;

    private final CompoundDirectory images;
    private final Directory first;

    private TiffTags(CompoundDirectory images) {
        this.images = images;
        this.first = images.getDirectory(0);
    }

    static TiffTags read(Path file) throws IOException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            try {
                return new TiffTags((CompoundDirectory) new TIFFReader().read(in));
            } catch (IOException | RuntimeException broken) {
                throw corrupt(file, "its tags cannot be read");
            }
        }
    }

    static BadFileException corrupt(Path file, String how) {
        return new BadFileException(file, "the TIFF is cut off or corrupt (" + how + "); save or copy it again.");
    }

    /** Returns a tag's numbers; none if it is missing or holds something else. */
    double[] numbers(int tag) {
        return numbers(first, tag);
    }

    private static double[] numbers(Directory image, int tag) {
        Entry entry = image.getEntryById(tag);
        Object value = entry == null ? null : entry.getValue();
        if (value instanceof Number number) {
            return new double[] {number.doubleValue()};
        }
        if (value == null || !value.getClass().isArray() || value instanceof Object[]) {
            return new double[0];
        }
        double[] numbers = new double[Array.getLength(value)];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Array.getDouble(value, i);
        }
        return numbers;
    }

    /** Returns a tag's first number, at most the largest int. */
    int number(int tag, int otherwise) {
        double[] numbers = numbers(tag);
        return numbers.length == 0 ? otherwise : (int) numbers[0];
    }

    String text(int tag) {
        Entry entry = first.getEntryById(tag);
        return entry != null && entry.getValue() instanceof String text ? text : "";
    }

    int width() {
        return number(TIFF.TAG_IMAGE_WIDTH, 0);
    }

    int height() {
        return number(TIFF.TAG_IMAGE_HEIGHT, 0);
    }

    int bands() {
        return number(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
    }

    int bits() {
        return number(TIFF.TAG_BITS_PER_SAMPLE, 1);
    }

    boolean isTiled() {
        return number(TIFF.TAG_TILE_WIDTH, 0) > 0;
    }

    /** Returns the columns of a tile or strip. */
    int blockWidth() {
        return isTiled() ? number(TIFF.TAG_TILE_WIDTH, 0) : width();
    }

    /** Returns the rows of a tile or strip. */
    int blockHeight() {
        return isTiled()
                ? number(TIFF.TAG_TILE_HEIGTH, 0)
                : Math.min(height(), number(TIFF.TAG_ROWS_PER_STRIP, height()));
    }

    boolean isFloat() {
        return number(TIFF.TAG_SAMPLE_FORMAT, 1) == FLOAT_SAMPLES;
    }

    boolean hasMask() {
        return countImages(MASK) > 0;
    }

    int pages() {
        return images.directoryCount() - countImages(OVERVIEW | MASK);
    }

    private int countImages(int typeBits) {
        int count = 0;
        for (int i = 0; i < images.directoryCount(); i++) {
            double[] type = numbers(images.getDirectory(i), TIFF.TAG_SUBFILE_TYPE);
            count += type.length > 0 && ((int) type[0] & typeBits) != 0 ? 1 : 0;
        }
        return count;
    }
}
