package dev.wayslice.render.web;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Writes one page that needs no network, on which to pan and zoom the map and play the search. */
@Component(service = Renderer.class)
public final class HtmlRenderer implements Renderer {
    // A browser holds a page's data as strings, which end at about 500 million characters.
    private static final long MAX_CELLS = 1_000_000_000;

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
        return Set.of(
                Drawing.Subject.MAP,
                Drawing.Subject.RESULT,
                Drawing.Subject.SLICES,
                Drawing.Subject.COMPARISON,
                Drawing.Subject.FIELD);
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
        Viewer.copy("head.html", out);
        html.element("title", DrawingSummary.titleOf(drawing));
        html.open("style");
        Viewer.writeStyle(html.flush());
        html.raw("</style>\n</head>\n");
        html.open("body", "data-reading", drawing.readingOptions());
        new Sidebar(drawing, html).write();
        new MapPanels(drawing, html).write(true);
        Viewer.copy("controls.html", html.flush());
        html.open("script");
        Viewer.writeScript(html.flush());
        Viewer.copy("page.js", out);
        html.raw("</script>\n</body>\n</html>\n");
        html.flush();
        return List.of();
    }
}
