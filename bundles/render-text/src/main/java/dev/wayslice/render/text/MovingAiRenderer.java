package dev.wayslice.render.text;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Writes a map's walls in the format of the MovingAI benchmarks. */
@Component(service = Renderer.class)
public final class MovingAiRenderer implements Renderer {

    @Override
    public String name() {
        return "map";
    }

    @Override
    public String description() {
        return "a MovingAI map: walls only";
    }

    @Override
    public String mediaType() {
        return "text/plain";
    }

    @Override
    public boolean hasPixels() {
        return false;
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        Grid grid = drawing.grid();
        String header = "type octile\nheight " + grid.height() + "\nwidth " + grid.width() + "\nmap\n";
        out.write(header.getBytes(StandardCharsets.US_ASCII));
        LetterRows.write(grid, '.', '@', out);
        FormatLosses losses = new FormatLosses(grid, "a .map file").ends().terrain();
        if (drawing.result().isPresent()) {
            losses.add("the route is lost in a .map file; txt draws it and csv lists it");
        }
        return losses.warnings();
    }
}
