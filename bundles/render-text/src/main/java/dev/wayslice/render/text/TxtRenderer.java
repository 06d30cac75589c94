package dev.wayslice.render.text;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Leg;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Draws a map in characters, and a result's route on it. */
@Component(service = Renderer.class)
public final class TxtRenderer implements Renderer {
    private static final String STOP_LETTERS = "123456789abcdefghijklmnopqrstuvwxyz";

    @Override
    public String name() {
        return "txt";
    }

    @Override
    public String description() {
        return "characters: # wall, . floor, S start, G goal, * route, 1 to 9 and a to z stops, > and < jumps";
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
        Result result = drawing.result().orElse(null);
        Marks marks = new Marks(
                grid.width(), cells(grid, result == null ? null : result.route().orElse(null)));
        List<String> warnings = result != null ? mark(result, marks) : markEnds(grid, marks);
        LetterRows.write(grid, '.', '#', marks, out);
        return warnings;
    }

    private static List<String> mark(Result result, Marks marks) {
        for (Leg leg : result.legs()) {
            if (leg.isLink()) {
                marks.put(leg.from(), '>');
                marks.put(leg.to(), '<');
            }
        }
        for (int stop = result.stops().size() - 1; stop >= 0; stop--) {
            marks.put(result.stops().get(stop), stop < STOP_LETTERS.length() ? STOP_LETTERS.charAt(stop) : '+');
        }
        marks.put(result.goal(), 'G');
        marks.put(result.start(), 'S');
        return result.stops().size() <= STOP_LETTERS.length()
                ? List.of()
                : List.of("txt numbers " + STOP_LETTERS.length()
                        + " stops and draws the rest as +; svg numbers them all");
    }

    private static List<String> markEnds(Grid grid, Marks marks) {
        FormatLosses losses = new FormatLosses(grid, "txt").terrain();
        Point start = onFloor(grid, grid.start().orElse(null), "start", losses);
        for (Point goal : grid.goals()) {
            if (onFloor(grid, goal, "goal", losses) != null) {
                marks.put(goal, 'G');
                if (goal.equals(start)) {
                    losses.add("the goal " + goal + " is lost in txt, because the start is in the same cell");
                }
            }
        }
        if (start != null) {
            marks.put(start, 'S');
        }
        return losses.warnings();
    }

    /** A letter is read back as floor, so an end that lies in a wall gives way to the wall. */
    private static @Nullable Point onFloor(Grid grid, @Nullable Point end, String role, FormatLosses losses) {
        if (end != null && grid.isWall(end.x(), end.y())) {
            losses.add("the " + role + " " + end + " is lost in txt, because it lies in a wall");
            return null;
        }
        return end;
    }

    private static BitSet cells(Grid grid, @Nullable Route route) {
        BitSet cells = new BitSet();
        if (route != null) {
            route.forEachCell((x, y) -> cells.set(y * grid.width() + x));
        }
        return cells;
    }

    /** The route's cells, and over them the letters; of two in one cell, the later shows. */
    private static final class Marks implements LetterRows.Overlay {
        private final int width;
        private final BitSet route;
        private final NavigableMap<Integer, Character> letters = new TreeMap<>();

        Marks(int width, BitSet route) {
            this.width = width;
            this.route = route;
        }

        void put(Point cell, char letter) {
            letters.put(cell.y() * width + cell.x(), letter);
        }

        @Override
        public void draw(int y, byte[] line) {
            BitSet row = route.get(y * width, (y + 1) * width);
            for (int x = row.nextSetBit(0); x >= 0; x = row.nextSetBit(x + 1)) {
                line[x] = '*';
            }
            letters.subMap(y * width, (y + 1) * width)
                    .forEach((cell, letter) -> line[cell - y * width] = (byte) letter.charValue());
        }
    }
}
