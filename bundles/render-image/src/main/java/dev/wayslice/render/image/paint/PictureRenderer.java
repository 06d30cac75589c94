package dev.wayslice.render.image.paint;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.picture.PictureDecoder;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.drawing.DrawingLayout;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Paints any drawing as one still picture, which a subclass writes in its format. */
public abstract class PictureRenderer implements Renderer {
    protected final MapPainter mapPainter;

    protected PictureRenderer(@Nullable PictureDecoder decoder) {
        mapPainter = new MapPainter(decoder);
    }

    /** Writes a canvas, with a comment if that is not empty and the format keeps one. */
    protected abstract void write(Canvas canvas, String comment, OutputStream out) throws IOException;

    @Override
    public Set<Drawing.Subject> subjects() {
        return Set.of(Drawing.Subject.MAP, Drawing.Subject.RESULT, Drawing.Subject.SLICES, Drawing.Subject.FIELD);
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        if (drawing.subject() == Drawing.Subject.MAP) {
            SavedMap map = new SavedMap(drawing, name());
            write(map.canvas(), SavedMap.COMMENT, out);
            return map.losses();
        }
        if (drawing.subject() == Drawing.Subject.FIELD) {
            write(new HeatMap(drawing).paint(), "", out);
            return List.of();
        }
        Grid grid = drawing.grid();
        DrawingLayout layout = new DrawingLayout(drawing);
        Canvas canvas = new Canvas(grid.width(), grid.height(), layout.scale());
        List<String> warnings = mapPainter.paint(canvas, grid, layout);
        if (drawing.result().isPresent()) {
            new RoutePainter(canvas, grid, layout).paint(drawing.result().get());
        } else {
            SlicePainter.paint(canvas, grid, layout, drawing.slices().orElseThrow());
        }
        write(canvas, "", out);
        return warnings;
    }
}
