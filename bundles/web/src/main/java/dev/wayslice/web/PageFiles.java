package dev.wayslice.web;

import dev.wayslice.render.web.Viewer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the page, its viewer and the examples, all from the bundle. */
final class PageFiles {
    /** One plain name, so that no other resource can be reached. */
    private static final Pattern FILE = Pattern.compile("/(examples/)?([\\w-]+\\.(\\w+))");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html",
            "js", "text/javascript",
            "css", "text/css",
            "svg", "image/svg+xml",
            "png", "image/png");

    private final ClassLoader resources;

    PageFiles(ClassLoader resources) {
        this.resources = resources;
    }

    void answer(String path, Exchange exchange) throws IOException {
        Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
        byte[] bytes = file.matches() ? read(file.group(1) != null, file.group(2)) : null;
        if (bytes == null) {
            throw new Refusal(404, "There is nothing at " + path + "; the page is at / and the API under /api.");
        }
        if (!List.of("GET", "HEAD").contains(exchange.request().getMethod())) {
            exchange.header("Allow", "GET, HEAD");
            throw new Refusal(405, path + " can only be read; the API is under /api.");
        }
        exchange.send(200, TYPES.getOrDefault(file.group(3), "application/octet-stream"), bytes);
    }

    private byte @Nullable [] read(boolean example, String name) throws IOException {
        ByteArrayOutputStream viewer = new ByteArrayOutputStream();
        if (name.equals("viewer.js")) {
            Viewer.writeScript(viewer);
        } else if (name.equals("viewer.css")) {
            Viewer.writeStyle(viewer);
        } else {
            try (InputStream in =
                    resources.getResourceAsStream((example ? "examples/" : "dev/wayslice/web/page/") + name)) {
                return in == null ? null : in.readAllBytes();
            }
        }
        return viewer.toByteArray();
    }
}
