package dev.wayslice.render.image.gif;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Result;
import dev.wayslice.api.picture.PictureDecoder;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.render.image.paint.Canvas;
import dev.wayslice.render.image.paint.MapPainter;
import dev.wayslice.render.image.paint.PictureRenderer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Animates a search and its route as a GIF. A map alone, or its slices, is a single frame. */
@Component(service = Renderer.class)
public final class GifRenderer extends PictureRenderer {
    private static final int LONGEST_SIDE = 1280;

    /** Creates the renderer for a plain class path. */
    public GifRenderer() {
        this(MapPainter.decoderOnClassPath());
    }

    /** Creates the renderer, with the decoder of original pictures if there is one. */
    @Activate
    public GifRenderer(
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    PictureDecoder decoder) {
        super(decoder);
    }

    @Override
    public String name() {
        return "gif";
    }

    @Override
    public String description() {
        return "an animation of the search, then the route";
    }

    @Override
    public String mediaType() {
        return "image/gif";
    }

    @Override
    public boolean hasPixels() {
        return true;
    }

    @Override
    public boolean wantsTrace() {
        return true;
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        Result result = drawing.result().orElse(null);
        return result == null ? super.render(drawing, out) : animate(drawing, result, out);
    }

    @Override
    protected void write(Canvas canvas, String comment, OutputStream out) throws IOException {
        GifFile.writeStill(canvas, out);
    }

    private List<String> animate(Drawing drawing, Result result, OutputStream out) throws IOException {
        Grid grid = drawing.grid();
        DrawingLayout layout = new DrawingLayout(drawing);
        int scale = drawing.scale().orElse(Math.max(1, Math.min(layout.scale(), LONGEST_SIDE / layout.longerSide())));
        int shrink = drawing.scale().isPresent() ? 1 : (layout.longerSide() - 1) / LONGEST_SIDE + 1;
        if (shrink == 1) {
            GifFile.checkSize((long) grid.width() * scale, (long) grid.height() * scale);
        }
        Canvas map = new Canvas(grid.width(), grid.height(), scale);
        List<String> warnings = mapPainter.paint(map, grid, layout);
        AnimationBackground backdrop = new AnimationBackground(map, shrink);
        try (GifFile file = new GifFile(backdrop.newCanvas(), out)) {
            new Animation(backdrop, layout, result, file).play();
            file.finish();
        }
        return warnings;
    }
}
