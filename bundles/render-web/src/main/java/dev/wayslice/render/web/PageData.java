package dev.wayslice.render.web;

import dev.wayslice.api.Grid;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.Shape;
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
        writeRows(
                name,
                8 * words.length,
                (y, row) -> row.asLongBuffer().put(shape.copyRow(y, words) ? words : new long[words.length]));
    }

    /** Writes some bytes for each cell. */
    void rows(String name, int cellBytes, RowFiller filler) throws IOException {
        writeRows(name, cellBytes * grid.width(), filler);
    }

    private void writeRows(String name, int rowBytes, RowFiller filler) throws IOException {
        ByteBuffer row = ByteBuffer.allocate(rowBytes).order(ByteOrder.LITTLE_ENDIAN);
        write(name, out -> {
            for (int y = 0; y < grid.height(); y++) {
                DrawingInterrupts.check();
                filler.fill(y, row.clear());
                out.write(row.array());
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

    /** Fills a buffer with a whole row of the map. */
    interface RowFiller {
        void fill(int y, ByteBuffer row);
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
