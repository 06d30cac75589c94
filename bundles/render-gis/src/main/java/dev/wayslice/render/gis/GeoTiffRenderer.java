package dev.wayslice.render.gis;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFEntry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFWriter;
import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.WorldFrame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a GeoTIFF of floats in uncompressed strips, whose places are known before the first is written. */
abstract class GeoTiffRenderer extends DataRenderer {
    private static final int GDAL_NODATA = 42113;
    private static final int STRIP_BYTES = 1 << 16;

    /** A TIFF's offsets have 32 bits; this leaves room for its tags. */
    private static final long MOST_BYTES = 4_200_000_000L;

    GeoTiffRenderer(String extension) {
        super(
                extension,
                "a field or a map's costs as a GeoTIFF",
                "image/tiff",
                Drawing.Subject.MAP,
                Drawing.Subject.FIELD);
    }

    @Override
    public final List<String> render(Drawing drawing, OutputStream out) throws IOException {
        CellValues values = new CellValues(drawing);
        int size = fitsFloats(values) ? Float.BYTES : Double.BYTES;
        if ((long) values.width() * values.height() * size > MOST_BYTES) {
            throw new RefusedException("A tif holds at most " + MOST_BYTES + " bytes; save this as npy.");
        }
        // The header's length does not depend on the offsets that it holds.
        int start = header(drawing.grid(), size, 0).length;
        out.write(header(drawing.grid(), size, start));
        ByteBuffer bytes = ByteBuffer.allocate(size * values.width());
        for (int y = 0; y < values.height(); y++) {
            bytes.clear();
            for (double value : values.finiteRow(y)) {
                if (size == Float.BYTES) {
                    bytes.putFloat((float) value);
                } else {
                    bytes.putDouble(value);
                }
            }
            out.write(bytes.array());
        }
        return CellValues.lostEnds(drawing, name());
    }

    private static boolean fitsFloats(CellValues values) {
        for (int y = 0; y < values.height(); y++) {
            for (double value : values.row(y)) {
                if (value != (float) value) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns all that comes before the values, in big-endian order. */
    private static byte[] header(Grid grid, int size, long start) throws IOException {
        long rowBytes = (long) grid.width() * size;
        int stripRows = (int) Math.min(grid.height(), Math.max(1, STRIP_BYTES / rowBytes));
        long[] offsets = new long[(grid.height() + stripRows - 1) / stripRows];
        long[] lengths = new long[offsets.length];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = start + rowBytes * i * stripRows;
            lengths[i] = rowBytes * Math.min(stripRows, grid.height() - i * stripRows);
        }
        List<Entry> tags = new ArrayList<>(List.of(
                new TIFFEntry(TIFF.TAG_IMAGE_WIDTH, TIFF.TYPE_LONG, grid.width()),
                new TIFFEntry(TIFF.TAG_IMAGE_HEIGHT, TIFF.TYPE_LONG, grid.height()),
                new TIFFEntry(TIFF.TAG_BITS_PER_SAMPLE, TIFF.TYPE_SHORT, 8 * size),
                new TIFFEntry(TIFF.TAG_COMPRESSION, TIFF.TYPE_SHORT, 1),
                new TIFFEntry(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, TIFF.TYPE_SHORT, 1),
                new TIFFEntry(TIFF.TAG_STRIP_OFFSETS, TIFF.TYPE_LONG, offsets),
                new TIFFEntry(TIFF.TAG_SAMPLES_PER_PIXEL, TIFF.TYPE_SHORT, 1),
                new TIFFEntry(TIFF.TAG_ROWS_PER_STRIP, TIFF.TYPE_LONG, stripRows),
                new TIFFEntry(TIFF.TAG_STRIP_BYTE_COUNTS, TIFF.TYPE_LONG, lengths),
                new TIFFEntry(TIFF.TAG_SAMPLE_FORMAT, TIFF.TYPE_SHORT, 3),
                new TIFFEntry(GDAL_NODATA, TIFF.TYPE_ASCII, Integer.toString(CellValues.NO_DATA))));
        WorldFrame frame = grid.frame().orElse(null);
        if (frame != null) {
            tags.addAll(GeoTags.of(frame, grid.height()));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            new TIFFWriter().write(tags, out);
        }
        return bytes.toByteArray();
    }
}
