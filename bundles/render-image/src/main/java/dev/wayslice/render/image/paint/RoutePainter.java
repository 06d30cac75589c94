package dev.wayslice.render.image.paint;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.drawing.RoutePen;
import dev.wayslice.drawing.WallShape;

/** Paints a result over its map, so that the route shows both in the whole picture and in its single cells. */
final class RoutePainter {
    private static final int SMALLEST_STROKED_CELL = 4;

    private final Canvas canvas;
    private final Grid grid;
    private final DrawingLayout layout;
    private final int scale;

    RoutePainter(Canvas canvas, Grid grid, DrawingLayout layout) {
        this.canvas = canvas;
        this.grid = grid;
        this.layout = layout;
        this.scale = canvas.scale();
    }

    void paint(Result result) {
        Route route = result.route().orElse(null);
        if (route != null && DrawingLayout.toolOf(result) > 0) {
            paintSweeps(route, DrawingLayout.toolOf(result));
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
        canvas.paintCells(
                BitmapShape.sweptBy(grid, route, tool),
                layout.isBoard() ? DrawingColours.ROUTE_CELL : DrawingColours.SWEPT);
        rule();
        int brush = DrawingLayout.sweepBrush(tool, scale);
        if (brush > 0) {
            stroke(route, brush);
        }
    }

    private void paintOnBoard(Route route) {
        canvas.paintCells(BitmapShape.cellsOf(grid, route), DrawingColours.ROUTE_CELL);
        rule();
        if (route.isAnyAngle() && scale >= SMALLEST_STROKED_CELL) {
            stroke(route, Math.max(2, scale / 8));
        }
    }

    private void paintLine(Route route) {
        RoutePen pen = new RoutePen(grid, route);
        if (pen.glow() > 0) {
            canvas.paintCells(BitmapShape.sweptBy(grid, route, pen.glow()), DrawingColours.ROUTE_GLOW);
        }
        if (pen.growth() == 0 && scale >= SMALLEST_STROKED_CELL) {
            stroke(route, Math.max(Math.min(scale, 5), scale / 3));
            return;
        }
        BitmapShape cells = BitmapShape.cellsOf(grid, route);
        for (int i = 0; i < pen.growth(); i++) {
            cells.growOverFloor(grid);
        }
        canvas.paintCells(cells, DrawingColours.ROUTE);
    }

    private void rule() {
        if (layout.isRuled(scale)) {
            canvas.paint(GridLines.ruling(canvas.width(), canvas.height(), scale), DrawingColours.GRID_LINE);
        }
    }

    private void stroke(Route route, int brush) {
        BitmapShape line = new BitmapShape(canvas.width(), canvas.height());
        line.stroke(route, scale, brush);
        canvas.paint(
                new ShapeDifference(line, canvas.pixelsOf(WallShape.of(grid)), canvas.width()), layout.lineColour());
    }
}
