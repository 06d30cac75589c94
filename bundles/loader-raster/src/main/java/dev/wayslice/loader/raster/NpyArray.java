package dev.wayslice.loader.raster;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Reading;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Reads the values of an npy file, a band of rows at a time. */
final class NpyArray {
    private static final int BAND_BYTES = 1 << 20;

    /** In Fortran order a band takes a read for each column, so it has more rows. */
    private static final int BAND_BYTES_BY_COLUMNS = 1 << 25;

    private NpyArray() {}

    static Grid read(Path file, LoadOptions options) throws IOException {
        NpyHeader header = NpyHeader.read(file);
        int width = header.width();
        int size = header.size();
        boolean single = header.kind() == 'f' && size == 4;
        CostRaster raster = new CostRaster(file, width, header.height(), Double.NaN, single, options);
        int bandBytes = header.byColumns() ? BAND_BYTES_BY_COLUMNS : BAND_BYTES;
        int bandRows = Math.min(header.height(), Math.max(1, bandBytes / (width * size)));
        ByteBuffer band = ByteBuffer.allocate(bandRows * width * size).order(header.order());
        double[] row = new double[width];
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            for (int top = 0; top < header.height(); top += bandRows) {
                int rows = Math.min(bandRows, header.height() - top);
                readBand(in, header, top, rows, band.array());
                for (int y = 0; y < rows; y++) {
                    for (int x = 0; x < width; x++) {
                        row[x] = value(band, (header.byColumns() ? x * rows + y : y * width + x) * size, header);
                    }
                    raster.add(top + y, row);
                }
            }
        }
        return raster.finish(Reading.none()).build();
    }

    private static void readBand(RandomAccessFile in, NpyHeader header, int top, int rows, byte[] band)
            throws IOException {
        int size = header.size();
        if (!header.byColumns() || rows == header.height()) {
            in.seek(header.start() + (long) top * header.width() * size);
            in.readFully(band, 0, rows * header.width() * size);
            return;
        }
        for (int x = 0; x < header.width(); x++) {
            in.seek(header.start() + ((long) x * header.height() + top) * size);
            in.readFully(band, x * rows * size, rows * size);
        }
    }

    private static double value(ByteBuffer band, int at, NpyHeader header) {
        int size = header.size();
        if (header.kind() == 'f') {
            return switch (size) {
                case 8 -> band.getDouble(at);
                case 4 -> band.getFloat(at);
                default -> half(band.getShort(at));
            };
        }
        long signed =
                switch (size) {
                    case 1 -> band.get(at);
                    case 2 -> band.getShort(at);
                    case 4 -> band.getInt(at);
                    default -> band.getLong(at);
                };
        return (double) signed + (signed < 0 && header.kind() != 'i' ? Math.scalb(1.0, 8 * size) : 0);
    }

    /** Returns an IEEE 754 half: a sign, five bits of exponent and ten of fraction. */
    private static double half(short bits) {
        int exponent = (bits >> 10) & 31;
        int fraction = bits & 1023;
        double size = exponent == 0 ? Math.scalb((double) fraction, -24) : Math.scalb(1024.0 + fraction, exponent - 25);
        if (exponent == 31) {
            size = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        return bits < 0 ? -size : size;
    }
}
