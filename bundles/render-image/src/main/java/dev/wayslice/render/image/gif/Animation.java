package dev.wayslice.render.image.gif;

import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Trace;
import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.render.image.paint.Canvas;
import dev.wayslice.render.image.paint.EndPainter;
import dev.wayslice.render.image.paint.GridLines;
import java.io.IOException;

/** The frames of one result: the bare map, the explored area growing, the route growing, and a pause on the whole. */
final class Animation {
    private static final int SEARCH_FRAMES = 36;
    private static final int ROUTE_FRAMES = 12;
    private static final int FRAME_CENTISECONDS = 9;
    private static final int PAUSE_CENTISECONDS = 300;

    private final AnimationBackground backdrop;
    private final DrawingLayout layout;
    private final Result result;
    private final GifFile file;
    private final int scale;
    private final int tool;
    private final boolean linked;

    private final BitmapShape explored;
    private final BitmapShape corners;
    private final BitmapShape visited;
    private final BitmapShape line;
    private BitmapShape fresh;

    Animation(AnimationBackground backdrop, DrawingLayout layout, Result result, GifFile file) {
        this.backdrop = backdrop;
        this.layout = layout;
        this.result = result;
        this.file = file;
        scale = (int) backdrop.pixelsPerCell();
        tool = DrawingLayout.toolOf(result);
        linked = result.trace().map(DrawingLayout::hasLinks).orElse(false);
        explored = backdrop.newMask();
        corners = backdrop.newMask();
        visited = backdrop.newMask();
        line = backdrop.newMask();
        fresh = backdrop.newMask();
    }

    void play() throws IOException {
        show(3 * FRAME_CENTISECONDS);
        Trace trace = result.trace().orElse(null);
        boolean searched = trace != null && trace.size() > 0 && tool == 0;
        if (trace != null && searched) {
            playSearch(trace);
        }
        if (result.route().isPresent()) {
            playRoute(result.route().get(), searched ? ROUTE_FRAMES : SEARCH_FRAMES + ROUTE_FRAMES);
        }
        show(PAUSE_CENTISECONDS);
    }

    private void playSearch(Trace trace) throws IOException {
        boolean crowded = 200L * trace.size() > (long) backdrop.width() * backdrop.height();
        int brush = crowded ? 1 : Math.max(2, scale / 8);
        int dot = crowded ? Math.max(1, scale / 2) : Math.max(4, scale / 3);
        int next = 0;
        for (int frame = 1; frame <= SEARCH_FRAMES; frame++) {
            for (; next < (double) trace.size() * frame / SEARCH_FRAMES; next++) {
                DrawingInterrupts.check();
                int x = trace.x(next);
                int y = trace.y(next);
                if (linked) {
                    backdrop.line(explored, trace.parentX(next), trace.parentY(next), x, y, brush);
                    backdrop.line(fresh, trace.parentX(next), trace.parentY(next), x, y, brush);
                    backdrop.line(corners, x, y, x, y, dot);
                } else {
                    backdrop.fillCells(explored, x, y, 1);
                    backdrop.fillCells(fresh, x, y, 1);
                }
            }
            show(FRAME_CENTISECONDS);
        }
    }

    private void playRoute(Route route, int frames) throws IOException {
        long steps = 0;
        for (int leg = 1; leg < route.size(); leg++) {
            steps += steps(route, leg);
        }
        int brush = brush(route, steps);
        long done = 0;
        int shown = 0;
        double x = route.x(0);
        double y = route.y(0);
        visit(x, y);
        for (int leg = 1; leg < route.size(); leg++) {
            DrawingInterrupts.check();
            int legSteps = steps(route, leg);
            for (int step = 1; step <= legSteps; step++) {
                double nextX = route.x(leg - 1) + (double) (route.x(leg) - route.x(leg - 1)) * step / legSteps;
                double nextY = route.y(leg - 1) + (double) (route.y(leg) - route.y(leg - 1)) * step / legSteps;
                if (brush > 0 && !route.isJump(leg)) {
                    backdrop.line(line, x, y, nextX, nextY, brush);
                }
                x = nextX;
                y = nextY;
                visit(x, y);
                done++;
                for (; (shown + 1) * steps <= done * frames; shown++) {
                    if (tool > 0) {
                        backdrop.line(fresh, x, y, x, y, Math.max(9, (int) (tool * backdrop.pixelsPerCell())));
                    }
                    show(FRAME_CENTISECONDS);
                }
            }
        }
    }

    private static int steps(Route route, int leg) {
        if (route.isJump(leg)) {
            return 1;
        }
        return Math.max(Math.abs(route.x(leg) - route.x(leg - 1)), Math.abs(route.y(leg) - route.y(leg - 1)));
    }

    /** Returns the width of the route's line in pixels, or 0 where the cells that it visits say it all. */
    private int brush(Route route, long steps) {
        if (tool > 0) {
            return DrawingLayout.sweepBrush(tool, backdrop.pixelsPerCell());
        }
        if (layout.isBoard()) {
            return route.isAnyAngle() ? Math.max(1, scale / 8) : 0;
        }
        boolean crowded = 20 * steps * backdrop.pixelsPerCell() > (double) backdrop.width() * backdrop.height();
        return crowded ? Math.max(1, scale / 2) : Math.max(3, scale / 3);
    }

    private void visit(double x, double y) {
        if (tool > 0 || layout.isBoard()) {
            backdrop.fillCells(visited, (int) Math.round(x), (int) Math.round(y), Math.max(1, tool));
        }
    }

    private void show(int centiseconds) throws IOException {
        Canvas frame = backdrop.newCanvas();
        frame.paint(explored, linked ? DrawingColours.LINK : DrawingColours.EXPLORED);
        frame.paint(corners, DrawingColours.CORNER_EXPLORED);
        frame.paint(visited, layout.isBoard() ? DrawingColours.ROUTE_CELL : DrawingColours.SWEPT);
        frame.paint(fresh, DrawingColours.NEWLY_EXPLORED);
        if (layout.isRuled(scale)) {
            frame.paint(GridLines.ruling(frame.width(), frame.height(), scale), DrawingColours.GRID_LINE);
        }
        frame.paint(line, layout.lineColour());
        new EndPainter(frame, layout, backdrop.pixelsPerCell()).paint(result);
        file.add(frame, centiseconds);
        fresh = backdrop.newMask();
    }
}
