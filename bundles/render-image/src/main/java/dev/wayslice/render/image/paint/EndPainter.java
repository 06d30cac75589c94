package dev.wayslice.render.image.paint;

import dev.wayslice.api.Leg;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Status;
import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.drawing.StopColours;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Marks the start, the goal, the stops, the jumps and the place where a partial route stops. */
public final class EndPainter {
    // A fifth colour doubles the bytes to compress, so above this size the start is a ring in the goal's colour.
    private static final long FOUR_COLOUR_PIXELS = 10_000_000;

    /** The radius in pixels of a stop's dot in which its number can be read. */
    private static final double SMALLEST_STOP = 9;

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
        List<Link> jumps = new ArrayList<>();
        for (Leg leg : result.legs()) {
            if (leg.isLink()) {
                jumps.add(new Link(leg.from(), leg.to(), leg.cost()));
            }
        }
        Arrows.paintJumps(canvas, jumps, pixelsPerCell);
        if (!result.stops().isEmpty()) {
            paintStops(result.stops());
        }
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

    /** Paints a dot on each of any number of cells. */
    void paint(List<Point> cells, int colour) {
        canvas.paint(discs(cells, radius), colour);
    }

    /** Numbers the stops from 1. A cell that is visited again keeps its first number. */
    private void paintStops(List<Point> stops) {
        double size = Math.max(SMALLEST_STOP, 1.2 * radius);
        BitmapShape numbers = new BitmapShape(canvas.width(), canvas.height());
        Set<Point> numbered = new HashSet<>();
        for (int i = 0; i < stops.size(); i++) {
            Point stop = stops.get(i);
            String number = Integer.toString(i + 1);
            if (numbered.add(stop)) {
                double height = Math.min(size, 1.5 * size / Digits.width(number, 1));
                Digits.write(
                        numbers, number, (stop.x() + 0.5) * pixelsPerCell, (stop.y() + 0.5) * pixelsPerCell, height);
            }
        }
        canvas.paint(discs(stops, size), StopColours.STOP);
        canvas.paint(numbers, DrawingColours.FLOOR);
    }

    private BitmapShape discs(List<Point> cells, double size) {
        BitmapShape discs = new BitmapShape(canvas.width(), canvas.height());
        for (Point cell : cells) {
            DrawingInterrupts.check();
            disc(cell, size).addTo(discs);
        }
        return discs;
    }

    private void dot(Point cell, int colour) {
        if (!layout.isBoard() && radius >= 3 && radius > pixelsPerCell / 2) {
            disc(cell, radius * 1.25, DrawingColours.FLOOR);
        }
        disc(cell, radius, colour);
    }

    private void disc(Point cell, double size, int colour) {
        canvas.paint(disc(cell, size), colour);
    }

    private Disc disc(Point cell, double size) {
        return new Disc((cell.x() + 0.5) * pixelsPerCell, (cell.y() + 0.5) * pixelsPerCell, size, canvas.width());
    }
}
