package dev.wayslice.render.web;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.drawing.TerrainShading;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Writes one page that needs no network, on which to pan and zoom the map and play the search. */
@Component(service = Renderer.class)
public final class HtmlRenderer implements Renderer {
    // A browser holds a page's data as strings, which end at about 500 million characters.
    private static final long MAX_CELLS = 1_000_000_000;

    private static final List<String> SCRIPTS =
            List.of("data.js", "camera.js", "ground.js", "raster.js", "search.js", "route.js", "panel.js", "page.js");

    @Override
    public String name() {
        return "html";
    }

    @Override
    public String description() {
        return "a page to pan, zoom and play the search on";
    }

    @Override
    public String mediaType() {
        return "text/html";
    }

    @Override
    public boolean hasPixels() {
        return true;
    }

    @Override
    public Set<Drawing.Subject> subjects() {
        return Set.of(Drawing.Subject.MAP, Drawing.Subject.RESULT, Drawing.Subject.SLICES, Drawing.Subject.COMPARISON);
    }

    @Override
    public boolean wantsTrace() {
        return true;
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        if ((long) drawing.grid().width() * drawing.grid().height() > MAX_CELLS) {
            throw new RefusedException("The map is over the limit of " + MAX_CELLS + " cells for a page; write a png.");
        }
        Markup html = new Markup(out);
        copy("head.html", html);
        html.element("title", DrawingSummary.titleOf(drawing));
        html.open("style");
        html.raw(colours(new DrawingLayout(drawing)));
        copy("page.css", html);
        html.raw("</style>\n</head>\n<body>\n");
        new Sidebar(drawing, html).write();
        new MapPanels(drawing, html).write(true);
        copy("controls.html", html);
        html.raw("<script>\n\"use strict\";\n");
        for (String script : SCRIPTS) {
            copy(script, html);
        }
        html.raw("</script>\n</body>\n</html>\n");
        html.flush();
        return List.of();
    }

    /** Returns the colours as CSS variables, which the script reads too. */
    private static String colours(DrawingLayout layout) {
        StringBuilder css = new StringBuilder(":root {\n");
        define(css, "wall", DrawingColours.WALL);
        define(css, "fence", DrawingColours.FENCE);
        define(css, "terrain", DrawingColours.DEAREST_TERRAIN);
        define(css, "grid-line", DrawingColours.GRID_LINE);
        define(css, "line", layout.lineColour());
        define(css, "route-cell", DrawingColours.ROUTE_CELL);
        define(css, "swept", layout.isBoard() ? DrawingColours.ROUTE_CELL : DrawingColours.SWEPT);
        define(css, "start", layout.startColour());
        define(css, "goal", DrawingColours.GOAL);
        define(css, "stopped", DrawingColours.STOPPED);
        define(css, "explored", DrawingColours.LINK);
        define(css, "fresh", DrawingColours.NEWLY_EXPLORED);
        define(css, "node", DrawingColours.CORNER_EXPLORED);
        define(css, "cut", DrawingColours.CUT);
        define(css, "corner", DrawingColours.CORNER);
        for (int shade = 0; shade < TerrainShading.SHADES; shade++) {
            define(css, "shade-" + shade, TerrainShading.colour(shade));
        }
        return css.append("}\n").toString();
    }

    private static void define(StringBuilder css, String name, int colour) {
        css.append("  --")
                .append(name)
                .append(": ")
                .append(DrawingColours.hex(colour))
                .append(";\n");
    }

    private static void copy(String resource, Markup html) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlRenderer.class.getResourceAsStream(resource), resource)) {
            in.transferTo(html.flush());
        }
    }
}
