package dev.wayslice.render.web;

import dev.wayslice.api.Grid;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.Shape;
import dev.wayslice.drawing.TerrainShading;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.function.IntUnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Streams arrays into a page as deflated, little-endian bytes in Base64, which {@code data.js} reads. */
final class PageData {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Grid grid;
    private final Markup html;

    PageData(Grid grid, Markup html) {
        this.grid = grid;
        this.html = html;
    }

    /** Writes a bit for each cell, with each row padded to whole 64-bit words. */
    void bits(String name, Shape shape) throws IOException {
        long[] words = new long[grid.rowWords()];
        ByteBuffer row = ByteBuffer.allocate(8 * words.length).order(ByteOrder.LITTLE_ENDIAN);
        write(name, out -> {
            for (int y = 0; y < grid.height(); y++) {
                DrawingInterrupts.check();
                row.asLongBuffer().put(shape.copyRow(y, words) ? words : new long[words.length]);
                out.write(row.array());
            }
        });
    }

    /** Writes a byte for each cell: its shade. */
    void shades(String name, TerrainShading shading) throws IOException {
        byte[] row = new byte[grid.width()];
        write(name, out -> {
            for (int y = 0; y < grid.height(); y++) {
                DrawingInterrupts.check();
                shading.copyRow(y, row);
                out.write(row);
            }
        });
    }

    /** Writes each of a list of numbers as its difference from the one before, which deflates far better. */
    void numbers(String name, int count, IntUnaryOperator number) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        write(name, out -> {
            for (int i = 0; i < count; i++) {
                buffer.putInt(number.applyAsInt(i) - (i == 0 ? 0 : number.applyAsInt(i - 1)));
                if (!buffer.hasRemaining() || i == count - 1) {
                    DrawingInterrupts.check();
                    out.write(buffer.array(), 0, buffer.position());
                    buffer.clear();
                }
            }
        });
    }

    void bytes(String name, byte[] bytes) throws IOException {
        write(name, out -> out.write(bytes));
    }

    private void write(String name, Content content) throws IOException {
        html.open("script", "type", "text/plain", "data-name", name);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(
                Base64.getEncoder().wrap(new KeptOpen(html.flush())), deflater, BUFFER_BYTES)) {
            content.writeTo(out);
        } finally {
            deflater.end();
        }
        html.close("script");
    }

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Base64 writes its last characters only when it is closed, and the page goes on after them. */
    private static final class KeptOpen extends FilterOutputStream {
        KeptOpen(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
