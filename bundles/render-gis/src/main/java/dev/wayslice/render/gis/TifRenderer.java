package dev.wayslice.render.gis;

import dev.wayslice.api.plugin.Renderer;
import org.osgi.service.component.annotations.Component;

/** Writes a GeoTIFF to a file whose name ends in tif. */
@Component(service = Renderer.class)
public final class TifRenderer extends GeoTiffRenderer {
    /** Creates the renderer. */
    public TifRenderer() {
        super("tif");
    }
}
