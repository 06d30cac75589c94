package dev.wayslice.render.gis;

import dev.wayslice.api.plugin.Renderer;
import org.osgi.service.component.annotations.Component;

/** Writes a GeoTIFF to a file whose name ends in tiff. */
@Component(service = Renderer.class)
public final class TiffRenderer extends GeoTiffRenderer {
    /** Creates the renderer. */
    public TiffRenderer() {
        super("tiff");
    }
}
