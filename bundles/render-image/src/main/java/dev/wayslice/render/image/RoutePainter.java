package dev.wayslice.render.image;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.drawing.Colours;
import dev.wayslice.drawing.Layout;
import dev.wayslice.drawing.Mask;
import dev.wayslice.drawing.Pen;
import dev.wayslice.drawing.Walls;

/** Paints a result over its map, so that the route shows both in the whole picture and in its single cells. */
final class RoutePainter {
    private static final int SMALLEST_STROKED_CELL = 4;

    private final Canvas canvas;
    private final Grid grid;
    private final Layout layout;
    private final int scale;

    RoutePainter(Canvas canvas, Grid grid, Layout layout) {
        this.canvas = canvas;
        this.grid = grid;
        this.layout = layout;
        this.scale = canvas.scale();
    }

    void paint(Result result) {
        Route route = result.route().orElse(null);
        if (route != null && Layout.toolOf(result) > 0) {
            paintSweeps(route, Layout.toolOf(result));
        } else if (route != null && layout.isBoard()) {
            paintOnBoard(route);
        } else if (route != null) {
            paintLine(route);
        } else {
            rule();
        }
        new EndPainter(canvas, layout, scale).paint(result);
    }

    private void paintSweeps(Route route, int tool) {
        canvas.paintCells(Mask.sweptBy(grid, route, tool), layout.isBoard() ? Colours.ROUTE_CELL : Colours.SWEPT);
        rule();
        int brush = Layout.sweepBrush(tool, scale);
        if (brush > 0) {
            stroke(route, brush);
        }
    }

    private void paintOnBoard(Route route) {
        canvas.paintCells(Mask.cellsOf(grid, route), Colours.ROUTE_CELL);
        rule();
        if (route.isAnyAngle() && scale >= SMALLEST_STROKED_CELL) {
            stroke(route, Math.max(2, scale / 8));
        }
    }

    private void paintLine(Route route) {
        Pen pen = new Pen(grid, route);
        if (pen.glow() > 0) {
            canvas.paintCells(Mask.sweptBy(grid, route, pen.glow()), Colours.ROUTE_GLOW);
        }
        if (pen.growth() == 0 && scale >= SMALLEST_STROKED_CELL) {
            stroke(route, Math.max(Math.min(scale, 5), scale / 3));
            return;
        }
        Mask cells = Mask.cellsOf(grid, route);
        for (int i = 0; i < pen.growth(); i++) {
            cells.growOverFloor(grid);
        }
        canvas.paintCells(cells, Colours.ROUTE);
    }

    private void rule() {
        if (layout.isRuled(scale)) {
            canvas.paint(Lattice.ruling(canvas.width(), canvas.height(), scale), Colours.GRID_LINE);
        }
    }

    private void stroke(Route route, int brush) {
        Mask line = new Mask(canvas.width(), canvas.height());
        line.stroke(route, scale, brush);
        canvas.paint(new Difference(line, canvas.pixelsOf(Walls.of(grid)), canvas.width()), layout.lineColour());
    }
}
