package dev.wayslice.render.web;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.drawing.WallShape;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Draws a map as SVG: walls merged into rectangles, and the route as a line. */
@Component(service = Renderer.class)
public final class SvgRenderer implements Renderer {
    // About 200 MB of text, which is more than a viewer opens.
    private static final long MAX_RECTANGLES = 10_000_000;

    @Override
    public String name() {
        return "svg";
    }

    @Override
    public String description() {
        return "a vector drawing of the map, a route, a field or the slices";
    }

    @Override
    public String mediaType() {
        return "image/svg+xml";
    }

    @Override
    public boolean hasPixels() {
        return true;
    }

    @Override
    public Set<Drawing.Subject> subjects() {
        return Set.of(Drawing.Subject.MAP, Drawing.Subject.RESULT, Drawing.Subject.SLICES, Drawing.Subject.FIELD);
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        checkSize(drawing.grid());
        Markup svg = new Markup(out);
        new SvgPicture(drawing, svg).write();
        svg.flush();
        return List.of();
    }

    private static void checkSize(Grid grid) throws IOException {
        long[] count = {0};
        MergedRectangles.forEach(grid, WallShape.of(grid), (x, y, width, height) -> {
            if (++count[0] > MAX_RECTANGLES) {
                throw new RefusedException("The walls are over the limit of " + MAX_RECTANGLES
                        + " rectangles for an svg; write a png or html file.");
            }
        });
    }
}
