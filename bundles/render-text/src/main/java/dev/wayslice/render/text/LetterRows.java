package dev.wayslice.render.text;

import dev.wayslice.api.Grid;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CancellationException;

/** Writes a map with one letter to a cell and one line to a row. */
final class LetterRows {
    private LetterRows() {}

    static void write(Grid grid, char floor, char wall, OutputStream out) throws IOException {
        write(grid, floor, wall, (y, line) -> {}, out);
    }

    static void write(Grid grid, char floor, char wall, Overlay overlay, OutputStream out) throws IOException {
        long[] walls = new long[grid.rowWords()];
        byte[] letters = {(byte) floor, (byte) wall};
        byte[] line = new byte[grid.width() + 1];
        line[grid.width()] = '\n';
        for (int y = 0; y < grid.height(); y++) {
            stopIfInterrupted();
            grid.copyWalls(y, walls, 0);
            for (int x = 0; x < grid.width(); x++) {
                line[x] = letters[(int) (walls[x >>> 6] >>> x & 1)];
            }
            overlay.draw(y, line);
            out.write(line);
        }
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Draws over the letters of a row. */
    interface Overlay {
        void draw(int y, byte[] line);
    }
}
