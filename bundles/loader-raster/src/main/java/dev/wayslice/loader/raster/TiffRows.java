package dev.wayslice.loader.raster;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.text.TextLines;
import java.awt.Rectangle;
import java.awt.image.Raster;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes a TIFF's rows from the top down, holding only a band of them, with no conversion of their values. */
final class TiffRows implements Closeable {
    /** The first band is small, as a look at a few rows mostly decides whether a TIFF holds costs. */
    private static final int FIRST_BAND_BYTES = 1 << 20;

    /** The others are large, as the decoder unpacks all the rows above a band again. */
    private static final int BAND_BYTES = 1 << 28;

    private static final int RGB = 2;
    private static final int YCBCR = 6;

    private final Path file;
    private final TiffTags tags;
    private final boolean hasAlpha;
    private final int colours;
    private final int photometric;
    private final boolean unsignedInts;
    private final boolean signedBytes;
    private final double[] spare;
    private final ImageInputStream in;
    private final ImageReader reader;
    private @Nullable Raster band;
    private int top;

    TiffRows(Path file, TiffTags tags) throws IOException {
        try (InputStream head = Files.newInputStream(file)) {
            new TiffChecks(file, tags).check(head.read() == 'M' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        }
        this.file = file;
        this.tags = tags;
        double[] extra = tags.numbers(TIFF.TAG_EXTRA_SAMPLES);
        hasAlpha = tags.bands() > 1 && extra.length > 0 && extra[extra.length - 1] != 0;
        colours = tags.bands() - (hasAlpha ? 1 : 0);
        photometric = tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1);
        boolean signed = tags.number(TIFF.TAG_SAMPLE_FORMAT, 1) == 2;
        unsignedInts = !signed && !tags.isFloat() && tags.bits() == 32;
        signedBytes = signed && tags.bits() == 8;
        spare = new double[tags.width()];
        reader = new TIFFImageReaderSpi().createReaderInstance();
        in = new FileImageInputStream(file.toFile());
        reader.setInput(in);
    }

    /** Copies a row's values, with NaN for a cell that is fully transparent. Colour is refused unless it is all grey. */
    void copyValues(int y, double[] values) throws IOException {
        if (colours > 1 && photometric != RGB && photometric != YCBCR) {
            throw severalBands();
        }
        copyBand(y, 0, values);
        for (int colour = 1; colour < colours; colour++) {
            copyBand(y, colour, spare);
            if (!Arrays.equals(values, spare)) {
                throw severalBands();
            }
        }
        if (hasAlpha) {
            copyBand(y, colours, spare);
            for (int x = 0; x < values.length; x++) {
                values[x] = spare[x] == 0 ? Double.NaN : values[x];
            }
        }
    }

    /** Copies a number for each of a row's cells, which differs where their colours do. */
    void copyColours(int y, double[] values) throws IOException {
        copyBand(y, 0, values);
        for (int colour = 1; colour < Math.min(colours, 3); colour++) {
            copyBand(y, colour, spare);
            for (int x = 0; x < values.length; x++) {
                values[x] = values[x] * 0x10000 + spare[x];
            }
        }
    }

    private BadFileException severalBands() {
        return new BadFileException(
                file,
                Message.of(
                        "it has " + colours + " bands, and costs need one; pick it with gdal_translate -b 1 in.tif"
                                + " out.tif",
                        tags.isFloat()
                                ? ""
                                : Message.of(", or read it as a picture with ", Option.DARK_WALLS.with("dark", "true")),
                        "."));
    }

    private void copyBand(int y, int index, double[] values) throws IOException {
        Raster rows = band;
        if (rows == null || y >= top + rows.getHeight()) {
            rows = decodeFrom(y);
        }
        rows.getSamples(0, y - top, values.length, 1, index, values);
        // Java's rasters take every byte for unsigned and every int for signed.
        for (int x = 0; (unsignedInts || signedBytes) && x < values.length; x++) {
            values[x] = signedBytes ? (byte) values[x] : (double) Integer.toUnsignedLong((int) values[x]);
        }
    }

    private Raster decodeFrom(int y) throws IOException {
        TextLines.stopIfInterrupted();
        band = null;
        top = y;
        double blockRowBytes = (double) tags.width() * tags.blockHeight() * tags.bands() * Math.max(8, tags.bits()) / 8;
        int bandBytes = y == 0 ? FIRST_BAND_BYTES : BAND_BYTES;
        int bandRows = tags.blockHeight() * Math.max(1, (int) (bandBytes / blockRowBytes));
        ImageReadParam region = reader.getDefaultReadParam();
        region.setSourceRegion(new Rectangle(0, y, tags.width(), Math.min(bandRows, tags.height() - y)));
        try {
            Raster rows = reader.readRaster(0, region);
            band = rows;
            return rows;
        } catch (IOException | RuntimeException failed) {
            String reason = failed.getMessage() == null ? "its values end early" : failed.getMessage();
            throw new BadFileException(
                    file,
                    "the TIFF is corrupt or of a kind that is not read (" + reason + "); if GDAL reads it, convert it"
                            + " with gdal_translate -b 1 -ot Float64 in.tif out.tif.");
        }
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        in.close();
    }
}
