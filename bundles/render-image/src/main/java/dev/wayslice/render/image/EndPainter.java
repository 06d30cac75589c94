package dev.wayslice.render.image;

import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Status;
import dev.wayslice.drawing.Colours;
import dev.wayslice.drawing.Layout;

/** Marks the start, the goal and the place where a partial route stops. */
final class EndPainter {
    // A fifth colour doubles the bytes to compress, so above this size the start is a ring in the goal's colour.
    private static final long FOUR_COLOUR_PIXELS = 10_000_000;

    private final Canvas canvas;
    private final Layout layout;
    private final double pixelsPerCell;
    private final double radius;

    EndPainter(Canvas canvas, Layout layout, double pixelsPerCell) {
        this.canvas = canvas;
        this.layout = layout;
        this.pixelsPerCell = pixelsPerCell;
        // Any smaller, and a dot that is centred between four pixels would hold none.
        radius = Math.max(0.75, layout.dotRadius() * pixelsPerCell);
    }

    void paint(Result result) {
        if (result.status() == Status.PARTIAL && result.route().isPresent()) {
            dot(result.route().get().end(), Colours.STOPPED);
        }
        dot(result.goal(), Colours.GOAL);
        if ((long) canvas.width() * canvas.height() > FOUR_COLOUR_PIXELS && !layout.isBoard()) {
            dot(result.start(), Colours.GOAL);
            disc(result.start(), radius / 2, Colours.FLOOR);
        } else {
            dot(result.start(), layout.startColour());
        }
    }

    private void dot(Point cell, int colour) {
        if (!layout.isBoard() && radius >= 3 && radius > pixelsPerCell / 2) {
            disc(cell, radius * 1.25, Colours.FLOOR);
        }
        disc(cell, radius, colour);
    }

    private void disc(Point cell, double size, int colour) {
        double x = (cell.x() + 0.5) * pixelsPerCell;
        double y = (cell.y() + 0.5) * pixelsPerCell;
        canvas.paint(new Disc(x, y, size, canvas.width()), colour);
    }
}
