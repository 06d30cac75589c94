package dev.wayslice.render.web;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Slices;
import dev.wayslice.api.Status;
import dev.wayslice.drawing.Colours;
import dev.wayslice.drawing.Layout;
import dev.wayslice.drawing.Mask;
import dev.wayslice.drawing.Pen;
import dev.wayslice.drawing.Shading;
import dev.wayslice.drawing.Shape;
import dev.wayslice.drawing.Walls;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** One drawing as an SVG document, from the floor up. */
final class SvgPicture {
    private final Drawing drawing;
    private final Grid grid;
    private final Layout layout;
    private final Markup svg;
    private final SvgShapes shapes;

    SvgPicture(Drawing drawing, Markup svg) {
        this.drawing = drawing;
        this.svg = svg;
        grid = drawing.grid();
        layout = new Layout(drawing);
        shapes = new SvgShapes(grid, svg);
    }

    void write() throws IOException {
        long scale = drawing.scale().orElse(layout.readableScale());
        svg.raw("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + grid.width() * scale + "\" height=\""
                + grid.height() * scale + "\" viewBox=\"0 0 " + grid.width() + " " + grid.height() + "\">\n");
        svg.element("title", Figures.titleOf(drawing));
        svg.element("desc", Figures.sentenceOf(drawing));
        svg.element("rect", "", "width", grid.width(), "height", grid.height(), "fill", Colours.hex(Colours.FLOOR));
        if (!grid.isUniform()) {
            writeTerrain();
        }
        if (drawing.result().isPresent()) {
            writeResult(drawing.result().get());
        } else if (drawing.slices().isPresent()) {
            writeSlices(drawing.slices().get());
        } else {
            writeWalls();
            if (grid.start().isPresent()) {
                shapes.dot("start", grid.start().get(), layout.startColour(), layout.dotRadius());
            }
            if (grid.goal().isPresent()) {
                shapes.dot("goal", grid.goal().get(), Colours.GOAL, layout.dotRadius());
            }
        }
        svg.close("svg");
    }

    private void writeTerrain() throws IOException {
        Shading shading = new Shading(grid);
        Mask[] cells = new Mask[Shading.SHADES];
        Arrays.setAll(cells, shade -> new Mask(grid.width(), grid.height()));
        byte[] shades = new byte[grid.width()];
        for (int y = 0; y < grid.height(); y++) {
            shading.copyRow(y, shades);
            for (int x = 0; x < shades.length; x++) {
                cells[shades[x]].visit(x, y);
            }
        }
        for (int shade = 1; shade < cells.length; shade++) {
            shapes.cells("terrain", cells[shade], Shading.colour(shade));
        }
    }

    private void writeWalls() throws IOException {
        if (layout.isBoard() && drawing.slices().isEmpty()) {
            IntUnaryOperator each = IntUnaryOperator.identity();
            shapes.lines("grid", grid.width(), each, grid.height(), each, Colours.GRID_LINE, 0.05);
        }
        shapes.cells("walls", Walls.of(grid), Colours.WALL);
        if (grid.hasFence()) {
            shapes.cells("fence", Walls.fenceOf(grid), Colours.FENCE);
        }
    }

    private void writeResult(Result result) throws IOException {
        Route route = result.route().orElse(null);
        if (route == null) {
            writeWalls();
        } else {
            writeRoute(route, Layout.toolOf(result));
            if (result.status() == Status.PARTIAL) {
                shapes.dot("stopped", route.end(), Colours.STOPPED, layout.dotRadius());
            }
        }
        shapes.dot("goal", result.goal(), Colours.GOAL, layout.dotRadius());
        shapes.dot("start", result.start(), layout.startColour(), layout.dotRadius());
    }

    private void writeRoute(Route route, int tool) throws IOException {
        double width = 0.15;
        if (tool > 0) {
            Shape swept = Mask.sweptBy(grid, route, tool);
            shapes.cells("swept", swept, layout.isBoard() ? Colours.ROUTE_CELL : Colours.SWEPT);
            width = Math.min(tool / 5.0, Math.max(0.2, layout.longerSide() / 400.0));
        } else if (layout.isBoard()) {
            shapes.cells("route-cells", Mask.cellsOf(grid, route), Colours.ROUTE_CELL);
        } else {
            Pen pen = new Pen(grid, route);
            if (pen.glow() > 0) {
                shapes.route("glow", route, Colours.ROUTE_GLOW, pen.glow());
            }
            width = Math.min(1, Math.max(0.4, layout.longerSide() / 200.0)) + pen.growth();
        }
        writeWalls();
        shapes.route("route", route, layout.lineColour(), width);
    }

    private void writeSlices(Slices slices) throws IOException {
        Grid matrix = slices.matrix();
        double width = Math.min(layout.cellsPerSlice(slices) / 4, layout.longerSide() / 700.0);
        shapes.lines(
                "cuts", matrix.width(), slices::columnStart, matrix.height(), slices::rowStart, Colours.CUT, width);
        writeWalls();
        shapes.cells("corners", Mask.cornersOf(grid, slices, layout.cornerSide(slices)), Colours.CORNER);
    }
}
