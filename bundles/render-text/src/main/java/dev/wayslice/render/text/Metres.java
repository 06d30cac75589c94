package dev.wayslice.render.text;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Point;
import dev.wayslice.api.WorldFrame;

/** World positions to the nanometre, so that 1.525 is not written as 1.5250000000000001. */
final class Metres {
    private Metres() {}

    /** Returns the side of a cell in the drawing's units. */
    static double perCell(Drawing drawing) {
        return drawing.metres().isPresent() ? drawing.metres().get().resolution() : 1;
    }

    static double[] position(WorldFrame frame, int x, int y) {
        Point cell = new Point(x, y);
        return new double[] {round(frame.worldX(cell)), round(frame.worldY(cell))};
    }

    private static double round(double metres) {
        // Adding 0 turns -0.0 into 0.0.
        return Math.rint(metres * 1e9) / 1e9 + 0.0;
    }
}
