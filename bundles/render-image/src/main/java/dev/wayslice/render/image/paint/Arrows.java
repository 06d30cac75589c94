package dev.wayslice.render.image.paint;

import dev.wayslice.api.Link;
import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.StopColours;
import java.util.List;

/** Draws arrows between points that are given in pixels. */
final class Arrows {
    /** The angle in radians between the shaft and each half of the head. */
    private static final double SPREAD = 0.5;

    private Arrows() {}

    /** Draws an arrow whose head has a length. Its shaft is dashed at that length too, if it is long enough. */
    static void draw(BitmapShape shape, double fromX, double fromY, double toX, double toY, double head, int brush) {
        double angle = Math.atan2(fromY - toY, fromX - toX);
        double length = Math.hypot(fromX - toX, fromY - toY);
        double dash = length > 3 * head ? head : length;
        for (double gone = 0; gone < length; gone += 1.75 * dash) {
            ray(shape, toX, toY, angle, gone, Math.min(length, gone + dash), brush);
        }
        ray(shape, toX, toY, angle - SPREAD, 0, head, brush);
        ray(shape, toX, toY, angle + SPREAD, 0, head, brush);
    }

    /** Paints a dashed arrow for each jump. */
    static void paintJumps(Canvas canvas, List<Link> jumps, double pixelsPerCell) {
        if (jumps.isEmpty()) {
            return;
        }
        BitmapShape arrows = new BitmapShape(canvas.width(), canvas.height());
        int brush = Math.max(2, Math.max(canvas.width(), canvas.height()) / 400);
        for (Link jump : jumps) {
            DrawingInterrupts.check();
            draw(
                    arrows,
                    (jump.from().x() + 0.5) * pixelsPerCell,
                    (jump.from().y() + 0.5) * pixelsPerCell,
                    (jump.to().x() + 0.5) * pixelsPerCell,
                    (jump.to().y() + 0.5) * pixelsPerCell,
                    6.0 * brush,
                    brush);
        }
        canvas.paint(arrows, StopColours.JUMP);
    }

    private static void ray(BitmapShape shape, double x, double y, double angle, double from, double to, int brush) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        shape.line((int) (x + from * cos), (int) (y + from * sin), (int) (x + to * cos), (int) (y + to * sin), brush);
    }
}
