package dev.wayslice.render.web;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.Shape;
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
            // Each piece starts on the point where the one before it ended.
            for (next = Math.max(0, next - 1); next < route.size() && data.length() < LONGEST_ATTRIBUTE; next++) {
                data.append(route.x(next)).append(".5,").append(route.y(next)).append(".5 ");
            }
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

    private void flushPath() throws IOException {
        if (data.length() > 0) {
            svg.element("path", "", "d", data);
            data.setLength(0);
        }
    }
}
