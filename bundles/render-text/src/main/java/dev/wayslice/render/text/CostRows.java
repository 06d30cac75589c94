package dev.wayslice.render.text;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Matrix;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Writes rows of costs with commas between them, and -1 for a wall or what is not reached. */
final class CostRows {
    private CostRows() {}

    /** Writes the rows of a map, a field or a matrix, with some text between one and the next. */
    static void write(Drawing drawing, String between, OutputStream out) throws IOException {
        Matrix matrix = drawing.matrix().orElse(null);
        int rows = matrix == null ? drawing.grid().height() : matrix.points().size();
        double[] costs = new double
                [matrix == null ? drawing.grid().width() : matrix.targets().size()];
        StringBuilder line = new StringBuilder();
        for (int y = 0; y < rows; y++) {
            LetterRows.stopIfInterrupted();
            copyRow(drawing, y, costs);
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

    /** A route's cost grows with the size of the cells, and a cell's own cost does not. */
    static void copyRow(Drawing drawing, int y, double[] costs) {
        Matrix matrix = drawing.matrix().orElse(null);
        if (matrix != null) {
            Arrays.setAll(costs, target -> matrix.cost(y, target));
        } else if (drawing.field().isPresent()) {
            drawing.field().get().copyCosts(y, costs, 0);
        } else {
            drawing.grid().copyCosts(y, costs, 0);
            return;
        }
        double unit = Metres.perCell(drawing);
        for (int x = 0; x < costs.length; x++) {
            costs[x] *= unit;
        }
    }

    /** Returns what the rows of a drawing lose, which is nothing unless they are a saved map. */
    static List<String> losses(Drawing drawing, String format) {
        return drawing.subject() == Drawing.Subject.MAP
                ? new FormatLosses(drawing.grid(), format).ends().warnings()
                : List.of();
    }
}
