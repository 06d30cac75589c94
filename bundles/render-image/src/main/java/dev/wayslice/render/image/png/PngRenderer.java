package dev.wayslice.render.image.png;

import dev.wayslice.api.picture.PictureDecoder;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.render.image.paint.Canvas;
import dev.wayslice.render.image.paint.MapPainter;
import dev.wayslice.render.image.paint.PictureRenderer;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Draws a result or slices over the map, or saves a map alone, as a PNG picture. It loads no class of java.awt. */
@Component(service = Renderer.class)
public final class PngRenderer extends PictureRenderer {
    /** Creates the renderer for a plain class path. */
    public PngRenderer() {
        this(MapPainter.decoderOnClassPath());
    }

    /** Creates the renderer. Without a decoder it draws a picture's walls in place of the picture. */
    @Activate
    public PngRenderer(
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    PictureDecoder decoder) {
        super(decoder);
    }

    @Override
    public String name() {
        return "png";
    }

    @Override
    public String description() {
        return "a picture of the route, the field or the slices, or a saved map";
    }

    @Override
    public String mediaType() {
        return "image/png";
    }

    @Override
    public boolean hasPixels() {
        return true;
    }

    @Override
    protected void write(Canvas canvas, String comment, OutputStream out) throws IOException {
        PngFile.write(canvas, comment, out);
    }
}
