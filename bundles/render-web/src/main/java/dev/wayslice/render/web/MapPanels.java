package dev.wayslice.render.web;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Slices;
import dev.wayslice.api.SourcePicture;
import dev.wayslice.api.Timing;
import dev.wayslice.api.Trace;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.drawing.TerrainShading;
import dev.wayslice.drawing.WallShape;
import java.io.IOException;
import java.util.Optional;

/** The part of a page that shows the map: its data, and a panel for each result with the data of that. */
final class MapPanels {
    private final Drawing drawing;
    private final Grid grid;
    private final DrawingLayout layout;
    private final Markup html;
    private final PageData data;

    MapPanels(Drawing drawing, Markup html) {
        this.drawing = drawing;
        this.html = html;
        grid = drawing.grid();
        layout = new DrawingLayout(drawing);
        data = new PageData(grid, html);
    }

    void write(boolean withMap) throws IOException {
        html.open("main", "data-width", grid.width(), "data-height", grid.height(), "data-board", layout.isBoard());
        if (withMap) {
            writeMap();
        }
        if (drawing.slices().isPresent()) {
            writeSlices(drawing.slices().get());
        }
        for (Timing timing : drawing.timings()) {
            openPanel(timing.sample());
            html.open("figcaption");
            html.element("b", timing.sample().strategy());
            html.element("span", DrawingSummary.captionOf(drawing, timing));
            html.close("figcaption");
            closePanel();
        }
        if (drawing.result().isPresent()) {
            openPanel(drawing.result().get());
            closePanel();
        } else if (drawing.timings().isEmpty()) {
            html.open("figure", "data-start", text(grid.start()), "data-goal", text(grid.goal()));
            closePanel();
        }
        html.close("main");
    }

    private static String text(Optional<Point> end) {
        return end.map(Point::toString).orElse("");
    }

    private void writeMap() throws IOException {
        data.bits("walls", WallShape.of(grid));
        if (grid.hasFence()) {
            data.bits("fence", WallShape.fenceOf(grid));
        }
        if (!grid.isUniform()) {
            data.shades("shades", new TerrainShading(grid));
        }
        SourcePicture picture = layout.picture().orElse(SourcePicture.blackOnWhite());
        if (!picture.isBlackOnWhite()) {
            data.bytes("picture", picture.encoded());
        }
        if (grid.frame().isPresent()) {
            // Three cells fix the frame: the page works out any other from them.
            WorldFrame frame = grid.frame().get();
            StringBuilder places = new StringBuilder();
            for (Point cell : new Point[] {new Point(0, 0), new Point(1, 0), new Point(0, 1)}) {
                places.append(frame.worldX(cell))
                        .append(' ')
                        .append(frame.worldY(cell))
                        .append(' ');
            }
            boolean asked = drawing.metres().isPresent();
            html.element("data", "", "id", "frame", "value", places.toString().strip(), "data-asked", asked);
        }
    }

    private void writeSlices(Slices slices) throws IOException {
        data.numbers("columnCuts", slices.matrix().width(), slices::columnStart);
        data.numbers("rowCuts", slices.matrix().height(), slices::rowStart);
        data.bits("corners", BitmapShape.cornersOf(grid, slices, 1));
    }

    private void openPanel(Result result) throws IOException {
        html.open(
                "figure",
                "data-start",
                result.start(),
                "data-goal",
                result.goal(),
                "data-status",
                result.status().label(),
                "data-tool",
                DrawingLayout.toolOf(result),
                "data-expanded",
                result.expanded());
        if (result.route().isPresent()) {
            Route route = result.route().get();
            data.numbers("routeX", route.size(), route::x);
            data.numbers("routeY", route.size(), route::y);
            if (layout.isBoard() && DrawingLayout.toolOf(result) == 0) {
                Point[] cells = route.cells().toArray(Point[]::new);
                data.numbers("cellX", cells.length, i -> cells[i].x());
                data.numbers("cellY", cells.length, i -> cells[i].y());
            }
        }
        if (result.trace().isPresent() && DrawingLayout.toolOf(result) == 0) {
            Trace trace = result.trace().get();
            data.numbers("traceX", trace.size(), trace::x);
            data.numbers("traceY", trace.size(), trace::y);
            if (DrawingLayout.hasLinks(trace)) {
                data.numbers("parentX", trace.size(), trace::parentX);
                data.numbers("parentY", trace.size(), trace::parentY);
            }
        }
    }

    private void closePanel() throws IOException {
        html.raw("<div class=\"view\"><canvas tabindex=\"0\" role=\"img\" aria-label=\"The map\"></canvas></div>");
        html.close("figure");
    }
}
