package dev.wayslice.render.gis;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Field;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Matrix;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.drawing.DrawingInterrupts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of numbers that a drawing holds: a map's costs, a field or a matrix. What is not reached is infinite. */
final class CellValues {
    /** What tif and asc hold for a wall or a cell that is not reached. No cost is negative. */
    static final int NO_DATA = -9999;

    private final Grid grid;
    private final @Nullable Field field;
    private final @Nullable Matrix matrix;
    private final double scale;
    private final double[] row;

    CellValues(Drawing drawing) {
        grid = drawing.grid();
        field = drawing.field().orElse(null);
        matrix = drawing.matrix().orElse(null);
        WorldFrame frame = drawing.metres().orElse(null);
        // A map's costs are per unit of length, whatever the unit.
        scale = frame == null || drawing.subject() == Drawing.Subject.MAP ? 1 : frame.resolution();
        row = new double[matrix == null ? grid.width() : matrix.targets().size()];
    }

    int width() {
        return row.length;
    }

    int height() {
        return matrix == null ? grid.height() : matrix.points().size();
    }

    /** Returns a row, in an array that the next call overwrites. */
    double[] row(int y) {
        DrawingInterrupts.check();
        if (matrix != null) {
            for (int x = 0; x < row.length; x++) {
                row[x] = matrix.cost(y, x);
            }
        } else if (field != null) {
            field.copyCosts(y, row, 0);
        } else {
            grid.copyCosts(y, row, 0);
        }
        for (int x = 0; scale != 1 && x < row.length; x++) {
            row[x] *= scale;
        }
        return row;
    }

    /** Returns a row as {@link #row} does, with {@link #NO_DATA} for what is infinite. */
    double[] finiteRow(int y) {
        double[] values = row(y);
        for (int x = 0; x < values.length; x++) {
            values[x] = values[x] == Double.POSITIVE_INFINITY ? NO_DATA : values[x];
        }
        return values;
    }

    /** Starts a list of warnings, with the one that a saved map loses its own start and goal. */
    static List<String> lostEnds(Drawing drawing, String format) {
        List<String> warnings = new ArrayList<>();
        Grid map = drawing.grid();
        if (drawing.subject() == Drawing.Subject.MAP
                && (map.start().isPresent() || map.goal().isPresent())) {
            warnings.add("the map's start and goal are lost in " + format + "; txt and png keep the ends");
        }
        return warnings;
    }
}
