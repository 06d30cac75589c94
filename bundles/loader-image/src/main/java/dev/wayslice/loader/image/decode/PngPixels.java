package dev.wayslice.loader.image.decode;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.chunks.PngChunk;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import ar.com.hjg.pngj.chunks.PngChunkTRNS;
import ar.com.hjg.pngj.chunks.PngChunkUNKNOWN;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** A PNG, decoded as its rows are asked for. They are kept packed; those of a huge picture are decoded anew instead. */
public final class PngPixels implements StoredPixels {
    private static final long MOST_KEPT_BYTES = 128L << 20;
    private static final int SIZE_OFFSET = 16;

    private final byte[] encoded;
    private final ImageInfo info;
    private final int[] palette;
    private final int[] transparentRgb;
    private final byte[][] kept;
    private PngRows rows;
    private int nextRow;

    PngPixels(byte[] encoded) throws IOException {
        this.encoded = encoded;
        try {
            ByteBuffer header = ByteBuffer.wrap(encoded, SIZE_OFFSET, 8);
            long width = Integer.toUnsignedLong(header.getInt());
            PictureFormat.PNG.checkSize(width, Integer.toUnsignedLong(header.getInt()), encoded.length);
            rows = new PngRows(encoded);
            info = rows.imgInfo;
            PngChunkTRNS transparency = rows.getMetadata().getTRNS();
            palette = paletteOf(rows);
            transparentRgb = transparency == null || info.channels != 3 ? new int[0] : transparency.getRGB();
        } catch (RuntimeException failure) {
            throw PictureFormat.PNG.damaged(failure);
        }
        kept = new byte[info.getTotalRawBytes() <= MOST_KEPT_BYTES ? info.rows : 1][];
    }

    /** Returns the colour of each value of a picture with one sample to the pixel, or nothing for any other. */
    private static int[] paletteOf(PngReader reader) {
        ImageInfo info = reader.imgInfo;
        PngChunkPLTE entries = reader.getMetadata().getPLTE();
        PngChunkTRNS transparency = reader.getMetadata().getTRNS();
        int[] colours = new int[info.channels == 1 ? 1 << info.bitDepth : 0];
        Arrays.fill(colours, 0xFF00_0000);
        if (info.indexed) {
            int[] alphas = transparency == null ? new int[0] : transparency.getPalletteAlpha();
            for (int value = 0; value < Math.min(colours.length, entries.getNentries()); value++) {
                colours[value] = (value < alphas.length ? alphas[value] : 255) << 24 | entries.getEntry(value);
            }
        } else {
            for (int value = 0; value < colours.length; value++) {
                int alpha = transparency != null && transparency.getGray() == value ? 0 : 255;
                int grey = (value * 255 + colours.length / 2 - 1) / (colours.length - 1);
                colours[value] = alpha << 24 | grey * 0x01_0101;
            }
        }
        return colours;
    }

    boolean isInterlaced() {
        return rows.interlaced;
    }

    /** Returns the orientation in the EXIF chunk, which counts only if it comes before the pixels. */
    int orientation() {
        List<? extends PngChunk> exif = rows.getChunksList().getById("eXIf");
        return !exif.isEmpty() && exif.get(0) instanceof PngChunkUNKNOWN chunk
                ? Orientation.inTags(chunk.getData(), 0)
                : Orientation.UPRIGHT;
    }

    /** Reads to the end without decoding, to find a wrong checksum or a missing end. */
    void checkChunks() throws IOException {
        try {
            rows.end();
        } catch (RuntimeException failure) {
            throw PictureFormat.PNG.damaged(failure);
        }
    }

    @Override
    public int width() {
        return info.cols;
    }

    @Override
    public int height() {
        return info.rows;
    }

    public int bitsPerPixel() {
        return info.bitspPixel;
    }

    /** Returns the colour of each pixel value, where a pixel is one sample. */
    public int[] palette() {
        return palette.clone();
    }

    /** Returns the picture's comment, or "". One that follows the pixels is known once they have been read. */
    public String comment() {
        return rows.getMetadata().getTxtForKey("Comment");
    }

    /** Returns a row as the file packs it, first pixel in the highest bits, padded to a multiple of 16 bytes. */
    public byte[] packedRow(int y) {
        if (kept.length < info.rows && y < nextRow - 1) {
            rows.close();
            rows = new PngRows(encoded);
            nextRow = 0;
        }
        for (; nextRow <= y; nextRow++) {
            LoadInterrupts.check();
            try {
                kept[nextRow % kept.length] = rows.next();
            } catch (RuntimeException failure) {
                rows.close();
                throw new UncheckedIOException(PictureFormat.PNG.damaged(failure));
            }
        }
        return kept[y % kept.length];
    }

    @Override
    public void copyRow(int y, int[] argb) {
        byte[] row = packedRow(y);
        int depth = info.bitDepth;
        if (info.channels > 1) {
            copyChannels(row, argb);
        } else if (depth == 16) {
            for (int x = 0; x < info.cols; x++) {
                argb[x] = palette[sample(row, x)];
            }
        } else {
            for (int x = 0; x < info.cols; x++) {
                int bit = x * depth;
                argb[x] = palette[row[bit >> 3] >> (8 - depth - (bit & 7)) & (palette.length - 1)];
            }
        }
    }

    @Override
    public void copyGreys(int y, int[] greys) {
        copyRow(y, greys);
        if (info.bitDepth < 16) {
            StoredPixels.toGreys(greys);
            return;
        }
        byte[] row = packedRow(y);
        int step = info.greyscale ? 0 : 1;
        for (int x = 0, at = 0; x < info.cols; x++, at += info.channels) {
            int alpha = info.alpha ? sample(row, at + info.channels - 1) : greys[x] >>> 24;
            greys[x] = StoredPixels.grey(sample(row, at), sample(row, at + step), sample(row, at + 2 * step), alpha);
        }
    }

    private void copyChannels(byte[] row, int[] argb) {
        int bytes = info.bitDepth / 8;
        int step = info.greyscale ? 0 : bytes;
        for (int x = 0; x < info.cols; x++) {
            int at = x * info.bytesPixel;
            int alpha = info.alpha ? row[at + info.bytesPixel - bytes] : 255;
            if (transparentRgb.length > 0 && isTransparent(row, x)) {
                alpha = 0;
            }
            argb[x] = alpha << 24 | (row[at] & 255) << 16 | (row[at + step] & 255) << 8 | (row[at + 2 * step] & 255);
        }
    }

    private boolean isTransparent(byte[] row, int x) {
        return sample(row, 3 * x) == transparentRgb[0]
                && sample(row, 3 * x + 1) == transparentRgb[1]
                && sample(row, 3 * x + 2) == transparentRgb[2];
    }

    private int sample(byte[] row, int index) {
        return info.bitDepth == 8 ? row[index] & 255 : (row[2 * index] & 255) << 8 | (row[2 * index + 1] & 255);
    }
}
