package dev.wayslice.render.image.paint;

import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Status;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingLayout;

/** Marks the start, the goal and the place where a partial route stops. */
public final class EndPainter {
    // A fifth colour doubles the bytes to compress, so above this size the start is a ring in the goal's colour.
    private static final long FOUR_COLOUR_PIXELS = 10_000_000;

    private final Canvas canvas;
    private final DrawingLayout layout;
    private final double pixelsPerCell;
    private final double radius;

    public EndPainter(Canvas canvas, DrawingLayout layout, double pixelsPerCell) {
        this.canvas = canvas;
        this.layout = layout;
        this.pixelsPerCell = pixelsPerCell;
        // Any smaller, and a dot that is centred between four pixels would hold none.
        radius = Math.max(0.75, layout.dotRadius() * pixelsPerCell);
    }

    public void paint(Result result) {
        if (result.status() == Status.PARTIAL && result.route().isPresent()) {
            dot(result.route().get().end(), DrawingColours.STOPPED);
        }
        dot(result.goal(), DrawingColours.GOAL);
        if ((long) canvas.width() * canvas.height() > FOUR_COLOUR_PIXELS && !layout.isBoard()) {
            dot(result.start(), DrawingColours.GOAL);
            disc(result.start(), radius / 2, DrawingColours.FLOOR);
        } else {
            dot(result.start(), layout.startColour());
        }
    }

    private void dot(Point cell, int colour) {
        if (!layout.isBoard() && radius >= 3 && radius > pixelsPerCell / 2) {
            disc(cell, radius * 1.25, DrawingColours.FLOOR);
        }
        disc(cell, radius, colour);
    }

    private void disc(Point cell, double size, int colour) {
        double x = (cell.x() + 0.5) * pixelsPerCell;
        double y = (cell.y() + 0.5) * pixelsPerCell;
        canvas.paint(new Disc(x, y, size, canvas.width()), colour);
    }
}
