package dev.wayslice.render.image.png;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.render.image.paint.Canvas;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;

/** Streams a canvas as a PNG file: with a small palette if it can, and in full colour if it has an underlay. */
final class PngFile {
    // Above this many bytes of pixels, the usual compression takes longer than the search did.
    private static final long QUICKLY_COMPRESSED = 500_000;

    private PngFile() {}

    /** Writes the canvas, with a comment unless that is empty, and leaves the stream open. */
    static void write(Canvas canvas, String comment, OutputStream out) throws IOException {
        PngLine line;
        PngWriter writer;
        if (canvas.hasUnderlay()) {
            line = new ColourLine(canvas);
            writer = new PngWriter(out, new ImageInfo(canvas.width(), canvas.height(), 8, false));
            writer.setFilterType(FilterType.FILTER_SUB);
        } else {
            PaletteLine packed = new PaletteLine(canvas);
            line = packed;
            writer = new PngWriter(
                    out, new ImageInfo(canvas.width(), canvas.height(), packed.depth(), false, false, true));
            writer.setFilterType(FilterType.FILTER_NONE);
            addPalette(writer, packed.palette());
            if (packed.depth() <= 2 && packed.isNoisy()) {
                // Noise has no repeats to find: not looking gives the same size in two thirds of the time.
                writer.getPixelsWriter().setDeflaterStrategy(Deflater.HUFFMAN_ONLY);
            }
        }
        writer.setShouldCloseStream(false);
        writer.setCompLevel(writer.imgInfo.getTotalRawBytes() > QUICKLY_COMPRESSED ? 1 : 6);
        if (!comment.isEmpty()) {
            // Ahead of the pixels, so that a reader knows it before the first row.
            writer.getMetadata().setText("Comment", comment, true, false).setPriority(true);
        }
        try {
            for (int y = 0; y < canvas.height(); y++) {
                DrawingInterrupts.check();
                writer.writeRow(line);
            }
            writer.end();
        } catch (PngjException failure) {
            if (failure.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw failure;
        }
    }

    private static void addPalette(PngWriter writer, int[] colours) {
        PngChunkPLTE palette = writer.getMetadata().createPLTEChunk();
        palette.setNentries(colours.length);
        for (int i = 0; i < colours.length; i++) {
            palette.setEntry(i, colours[i] >> 16, colours[i] >> 8 & 255, colours[i] & 255);
        }
    }
}
