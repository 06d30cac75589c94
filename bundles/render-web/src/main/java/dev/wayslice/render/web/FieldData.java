package dev.wayslice.render.web;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Drawing;
import dev.wayslice.api.Field;
import dev.wayslice.drawing.FieldContours;
import dev.wayslice.drawing.FieldShading;
import dev.wayslice.grid.Ints;
import java.io.IOException;

/** Writes the arrays from which {@code ground.js} and {@code field.js} draw a field. */
final class FieldData {
    // Exact costs hardly deflate, so a larger map's page reads them off the shades.
    private static final long MOST_EXACT_CELLS = 1 << 20;

    private static final int POINTS_PER_CELL = 16;

    private FieldData() {}

    static void write(Drawing drawing, Field field, PageData data) throws IOException {
        FieldShading shading = new FieldShading(drawing);
        double[] costs = new double[field.grid().width()];
        data.rows("heat", 1, (y, row) -> {
            field.copyCosts(y, costs, 0);
            for (double cost : costs) {
                row.put((byte) shading.shadeOf(cost));
            }
        });
        data.rows("steps", 1, (y, row) -> {
            for (int x = 0; x < costs.length; x++) {
                Direction step = field.step(x, y);
                row.put((byte) (step == null ? 4 : 3 * (step.dy() + 1) + step.dx() + 1));
            }
        });
        if ((long) costs.length * field.grid().height() <= MOST_EXACT_CELLS) {
            data.rows("costs", Float.BYTES, (y, row) -> {
                field.copyCosts(y, costs, 0);
                for (double cost : costs) {
                    row.putFloat((float) shading.inUnits(cost));
                }
            });
        }
        Ints xs = new Ints();
        Ints ys = new Ints();
        FieldContours.trace(field, shading.contourStep(), (fromX, fromY, toX, toY) -> {
            xs.add((int) Math.round(POINTS_PER_CELL * fromX));
            xs.add((int) Math.round(POINTS_PER_CELL * toX));
            ys.add((int) Math.round(POINTS_PER_CELL * fromY));
            ys.add((int) Math.round(POINTS_PER_CELL * toY));
        });
        data.numbers("contourX", xs.size(), xs::get);
        data.numbers("contourY", ys.size(), ys::get);
    }
}
