package dev.wayslice.render.web;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.Shape;
import dev.wayslice.drawing.StopColours;
import java.io.IOException;
import java.util.function.IntUnaryOperator;

/** Writes SVG shapes, with a cell as the unit of length. */
final class SvgShapes {
    // XML parsers refuse very long attributes, so a large shape is written as several elements.
    private static final int LONGEST_ATTRIBUTE = 500_000;

    private final Grid grid;
    private final Markup svg;
    private final StringBuilder data = new StringBuilder();

    SvgShapes(Grid grid, Markup svg) {
        this.grid = grid;
        this.svg = svg;
    }

    void cells(String name, Shape shape, int colour) throws IOException {
        svg.open("g", "class", name, "fill", DrawingColours.hex(colour), "shape-rendering", "crispEdges");
        MergedRectangles.forEach(grid, shape, (x, y, width, height) -> {
            data.append('M').append(x).append(' ').append(y);
            data.append('h')
                    .append(width)
                    .append('v')
                    .append(height)
                    .append('h')
                    .append(-width)
                    .append('z');
            if (data.length() > LONGEST_ATTRIBUTE) {
                flushPath();
            }
        });
        flushPath();
        svg.close("g");
    }

    /** Draws a line across the map at the left of some columns and at the top of some rows. */
    void lines(String name, int columns, IntUnaryOperator x, int rows, IntUnaryOperator y, int colour, double width)
            throws IOException {
        svg.open("g", "class", name, "stroke", DrawingColours.hex(colour), "stroke-width", width);
        for (int column = 1; column < columns; column++) {
            data.append('M').append(x.applyAsInt(column)).append(" 0V").append(grid.height());
        }
        for (int row = 1; row < rows; row++) {
            data.append("M0 ").append(y.applyAsInt(row)).append('H').append(grid.width());
        }
        flushPath();
        svg.close("g");
    }

    void route(String name, Route route, int colour, double width) throws IOException {
        svg.raw("<g fill=\"none\" stroke-linejoin=\"round\" stroke-linecap=\"round\">");
        int next = 0;
        do {
            DrawingInterrupts.check();
            // Each piece starts on the point where the one before it ended, or where a jump lands.
            next = next == 0 || route.isJump(next) ? next : next - 1;
            do {
                data.append(route.x(next)).append(".5,").append(route.y(next)).append(".5 ");
                next++;
            } while (next < route.size() && !route.isJump(next) && data.length() < LONGEST_ATTRIBUTE);
            String points = data.toString().strip();
            svg.element(
                    "polyline",
                    "",
                    "class",
                    name,
                    "stroke",
                    DrawingColours.hex(colour),
                    "stroke-width",
                    width,
                    "points",
                    points);
            data.setLength(0);
        } while (next < route.size());
        svg.close("g");
    }

    void dot(String name, Point cell, int colour, double radius) throws IOException {
        svg.open("g", "class", name, "fill", DrawingColours.hex(colour), "stroke", "#fff", "stroke-width", radius / 5);
        svg.element("title", name + " " + cell);
        svg.element("circle", "", "cx", cell.x() + 0.5, "cy", cell.y() + 0.5, "r", radius);
        svg.close("g");
    }

    /** Draws a stop's dot with its number in it. */
    void stop(int number, Point cell, double radius) throws IOException {
        dot("stop", cell, StopColours.STOP, radius);
        double size = radius * (number < 10 ? 1.4 : number < 100 ? 1.1 : 0.8);
        svg.open("g", "fill", "#fff", "font-family", "sans-serif", "font-weight", "bold", "text-anchor", "middle");
        // Browsers round tiny font sizes, so the text is scaled instead.
        String place = "translate(" + cell.x() + ".5 " + cell.y() + ".5) scale(" + Markup.number(size / 20, 6) + ")";
        svg.element("text", Integer.toString(number), "transform", place, "y", 7, "font-size", 20);
        svg.close("g");
    }

    /** Draws a jump as a dashed arrow, for ends that are marked with dots of some radius. */
    void jump(Link jump, double radius) throws IOException {
        double toX = jump.to().x() + 0.5;
        double toY = jump.to().y() + 0.5;
        openStrokes("jump", StopColours.JUMP, radius / 3.5);
        stroke(jump.from().x() + 0.5, jump.from().y() + 0.5, toX, toY);
        svg.element("path", "", "d", data, "stroke-dasharray", 0.7 * radius);
        data.setLength(0);
        arrowHead(
                toX,
                toY,
                jump.to().x() - jump.from().x(),
                jump.to().y() - jump.from().y(),
                1.2 * radius);
        closeStrokes();
    }

    /** Starts a group of {@linkplain #stroke strokes}. */
    void openStrokes(String name, int colour, double width) throws IOException {
        String hex = DrawingColours.hex(colour);
        svg.open("g", "class", name, "fill", "none", "stroke", hex, "stroke-width", width, "stroke-linecap", "round");
    }

    void stroke(double fromX, double fromY, double toX, double toY) throws IOException {
        if (data.length() > LONGEST_ATTRIBUTE) {
            flushPath();
        }
        data.append('M').append(Markup.number(fromX, 2)).append(' ').append(Markup.number(fromY, 2));
        data.append('L').append(Markup.number(toX, 2)).append(' ').append(Markup.number(toY, 2));
    }

    /** Strokes the two barbs of an arrow that arrives at a point along some direction. */
    void arrowHead(double x, double y, double across, double down, double length) throws IOException {
        for (int side = -1; side <= 1; side += 2) {
            double angle = Math.atan2(down, across) + 0.55 * side;
            stroke(x - length * Math.cos(angle), y - length * Math.sin(angle), x, y);
        }
    }

    void closeStrokes() throws IOException {
        flushPath();
        svg.close("g");
    }

    private void flushPath() throws IOException {
        if (data.length() > 0) {
            svg.element("path", "", "d", data);
            data.setLength(0);
        }
    }
}
