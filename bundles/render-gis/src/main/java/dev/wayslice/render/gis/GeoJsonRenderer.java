package dev.wayslice.render.gis;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Writes a route as GeoJSON, in its map's own coordinate system. */
@Component(service = Renderer.class)
public final class GeoJsonRenderer extends DataRenderer {
    /** Creates the renderer. */
    public GeoJsonRenderer() {
        super("geojson", "a route as a line over its raster", "application/geo+json", Drawing.Subject.RESULT);
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        return RouteFeatures.write(drawing, drawing.result().orElseThrow(), out);
    }
}
