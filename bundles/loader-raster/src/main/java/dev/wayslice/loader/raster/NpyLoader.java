package dev.wayslice.loader.raster;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.plugin.MapLoader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Reads an array that numpy.save wrote. */
@Component(service = MapLoader.class)
public final class NpyLoader implements MapLoader {
    @Override
    public String name() {
        return "npy";
    }

    @Override
    public String description() {
        return "numpy arrays of costs";
    }

    @Override
    public int ranking() {
        return -7;
    }

    @Override
    public Set<LoadOptions.Key> options() {
        return CostRaster.OPTIONS;
    }

    @Override
    public boolean recognises(Path file, byte[] head) {
        return head.length >= 6 && new String(head, 0, 6, StandardCharsets.ISO_8859_1).equals("\u0093NUMPY");
    }

    @Override
    public Grid load(Path file, LoadOptions options) throws IOException {
        return NpyArray.read(file, options);
    }
}
