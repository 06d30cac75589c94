package dev.wayslice.loader.raster;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.plugin.MapLoader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Reads an ESRI ASCII grid. */
@Component(service = MapLoader.class)
public final class AscLoader implements MapLoader {
    @Override
    public String name() {
        return "asc";
    }

    @Override
    public String description() {
        return "ESRI ASCII grids of costs";
    }

    @Override
    public int ranking() {
        return -8;
    }

    @Override
    public Set<LoadOptions.Key> options() {
        return CostRaster.OPTIONS;
    }

    @Override
    public boolean recognises(Path file, byte[] head) {
        // Without its zero bytes, UTF-16 of these words reads as ASCII.
        String text = new String(head, 0, Math.min(head.length, 1024), StandardCharsets.ISO_8859_1)
                .replace("\0", "")
                .toLowerCase(Locale.ROOT);
        return text.contains("ncols") && text.contains("nrows") && (text.contains("xllc") || text.contains("cellsize"));
    }

    @Override
    public Grid load(Path file, LoadOptions options) throws IOException {
        return AscGrid.read(file, options);
    }
}
