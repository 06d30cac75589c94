package dev.wayslice.render.web;

import dev.wayslice.api.Drawing;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.FieldShading;
import dev.wayslice.drawing.StopColours;
import dev.wayslice.drawing.TerrainShading;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** The map viewer that saved pages and the live page share: its script, its style and the data that it reads. */
public final class Viewer {
    private static final List<String> SCRIPTS = List.of(
            "data.js",
            "camera.js",
            "gestures.js",
            "ground.js",
            "raster.js",
            "search.js",
            "route.js",
            "field.js",
            "marks.js",
            "panel.js",
            "player.js",
            "viewer.js");

    private Viewer() {}

    /** Writes the script, in UTF-8. */
    public static void writeScript(OutputStream out) throws IOException {
        out.write("\"use strict\";\n".getBytes(StandardCharsets.UTF_8));
        for (String script : SCRIPTS) {
            copy(script, out);
        }
    }

    /** Writes the style sheet, in UTF-8. The script reads its colours from it. */
    public static void writeStyle(OutputStream out) throws IOException {
        out.write(colours().getBytes(StandardCharsets.UTF_8));
        copy("viewer.css", out);
    }

    /**
     * Writes a drawing's figures, key and data as a piece of HTML. Only a drawing of a map alone has the map's cells:
     * the others are laid over those.
     */
    public static void writeScene(Drawing drawing, OutputStream out) throws IOException {
        Markup html = new Markup(out);
        new Sidebar(drawing, html).write();
        new MapPanels(drawing, html).write(drawing.subject() == Drawing.Subject.MAP);
        html.flush();
    }

    static void copy(String resource, OutputStream out) throws IOException {
        try (InputStream in = Objects.requireNonNull(Viewer.class.getResourceAsStream(resource), resource)) {
            in.transferTo(out);
        }
    }

    private static String colours() {
        StringBuilder css = new StringBuilder();
        define(css, "wall", DrawingColours.WALL);
        define(css, "fence", DrawingColours.FENCE);
        define(css, "terrain", DrawingColours.DEAREST_TERRAIN);
        define(css, "grid-line", DrawingColours.GRID_LINE);
        define(css, "line", DrawingColours.ROUTE);
        define(css, "sweep", DrawingColours.LINE_ON_CELLS);
        define(css, "route-cell", DrawingColours.ROUTE_CELL);
        define(css, "swept", DrawingColours.SWEPT);
        define(css, "start", DrawingColours.START);
        define(css, "goal", DrawingColours.GOAL);
        define(css, "stopped", DrawingColours.STOPPED);
        define(css, "stop", StopColours.STOP);
        define(css, "jump", StopColours.JUMP);
        define(css, "explored", DrawingColours.LINK);
        define(css, "fresh", DrawingColours.NEWLY_EXPLORED);
        define(css, "node", DrawingColours.CORNER_EXPLORED);
        define(css, "cut", DrawingColours.CUT);
        define(css, "corner", DrawingColours.CORNER);
        define(css, "contour", FieldShading.INK);
        for (int shade = 0; shade < TerrainShading.SHADES; shade++) {
            define(css, "shade-" + shade, TerrainShading.colour(shade));
        }
        StringJoiner heat = new StringJoiner(",", ":root { --heat: ", "; }\n");
        for (int shade = 1; shade <= FieldShading.SHADES; shade++) {
            heat.add(DrawingColours.hex(FieldShading.colour(shade)));
        }
        return css.append(heat) + ":root.board { --line: var(--sweep); --swept: var(--route-cell); --start: "
                + DrawingColours.hex(DrawingColours.START_ON_CELLS) + "; }\n";
    }

    private static void define(StringBuilder css, String name, int colour) {
        css.append(":root { --" + name + ": " + DrawingColours.hex(colour) + "; }\n");
        css.append("[data-colour=" + name + "] { --colour: var(--" + name + "); }\n");
    }
}
