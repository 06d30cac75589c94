package dev.wayslice.render.text;

import dev.wayslice.api.Grid;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes a map's costs with commas between them, and -1 for a wall. */
final class CostRows {
    private CostRows() {}

    /** Writes every row, with some text between one and the next. */
    static void write(Grid grid, String between, OutputStream out) throws IOException {
        double[] costs = new double[grid.width()];
        StringBuilder line = new StringBuilder();
        for (int y = 0; y < grid.height(); y++) {
            LetterRows.stopIfInterrupted();
            grid.copyCosts(y, costs, 0);
            line.setLength(0);
            line.append(y == 0 ? "" : between);
            for (double cost : costs) {
                // Alone on its line, 12 would be read back as the two cells 1 and 2.
                if (cost == Double.POSITIVE_INFINITY) {
                    line.append('-').append('1');
                } else if (cost == (int) cost && (costs.length > 1 || cost < 10)) {
                    line.append((int) cost);
                } else {
                    line.append(cost);
                }
                line.append(',');
            }
            out.write(line.toString().getBytes(StandardCharsets.US_ASCII), 0, line.length() - 1);
        }
    }
}
