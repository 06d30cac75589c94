package dev.wayslice.render.text;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Result;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Writes a result or a matrix as one JSON object on one line, and a map or a field as an array of rows of costs. */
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
        return "a result or a matrix as one line, or the costs of a map or field with -1 for a wall";
    }

    @Override
    public String mediaType() {
        return "application/json";
    }

    @Override
    public Set<Drawing.Subject> subjects() {
        return Set.of(Drawing.Subject.MAP, Drawing.Subject.RESULT, Drawing.Subject.FIELD, Drawing.Subject.MATRIX);
    }

    @Override
    public boolean hasPixels() {
        return false;
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        Result result = drawing.result().orElse(null);
        if (result == null && drawing.matrix().isEmpty()) {
            out.write("[[".getBytes(StandardCharsets.US_ASCII));
            CostRows.write(drawing, "],\n [", out);
            out.write("]]\n".getBytes(StandardCharsets.US_ASCII));
            return CostRows.losses(drawing, "json");
        }
        ResultJson writer = results;
        if (writer == null) {
            writer = new ResultJson();
            results = writer;
        }
        if (result != null) {
            writer.write(result, drawing, out);
        } else {
            writer.write(drawing.matrix().orElseThrow(), drawing, out);
        }
        return List.of();
    }
}
