package dev.wayslice.render.text;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Result;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Writes a result as one JSON object on one line, or a map as an array of rows of costs. */
@Component(service = Renderer.class)
public final class JsonRenderer implements Renderer {
    // Made at first use, so that a run which writes no JSON loads none of Jackson. A race only makes a spare one.
    private volatile @Nullable ResultJson results;

    @Override
    public String name() {
        return "json";
    }

    @Override
    public String description() {
        return "a result as one line, or a map's costs with -1 for a wall";
    }

    @Override
    public String mediaType() {
        return "application/json";
    }

    @Override
    public boolean hasPixels() {
        return false;
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        Result result = drawing.result().orElse(null);
        if (result == null) {
            out.write("[[".getBytes(StandardCharsets.US_ASCII));
            CostRows.write(drawing.grid(), "],\n [", out);
            out.write("]]\n".getBytes(StandardCharsets.US_ASCII));
            return new FormatLosses(drawing.grid(), "json").ends().warnings();
        }
        ResultJson writer = results;
        if (writer == null) {
            writer = new ResultJson();
            results = writer;
        }
        writer.write(result, drawing, out);
        return List.of();
    }
}
