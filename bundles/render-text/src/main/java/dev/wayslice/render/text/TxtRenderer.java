package dev.wayslice.render.text;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Draws a map in characters, and a result's route on it. */
@Component(service = Renderer.class)
public final class TxtRenderer implements Renderer {

    @Override
    public String name() {
        return "txt";
    }

    @Override
    public String description() {
        return "characters: # wall, . floor, S start, G goal, * route";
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
        if (result != null) {
            BitSet route = cells(grid, result.route().orElse(null));
            LetterRows.write(grid, '.', '#', new Marks(grid.width(), route, result.start(), result.goal()), out);
            return List.of();
        }
        FormatLosses losses = new FormatLosses(grid, "txt").terrain();
        Point start = onFloor(grid, grid.start().orElse(null), "start", losses);
        Point goal = onFloor(grid, grid.goal().orElse(null), "goal", losses);
        if (goal != null && goal.equals(start)) {
            losses.add("the goal " + goal + " is lost in txt, because the start is in the same cell");
        }
        LetterRows.write(grid, '.', '#', new Marks(grid.width(), new BitSet(), start, goal), out);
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

    private record Marks(
            int width,
            BitSet route,
            @Nullable Point start,
            @Nullable Point goal) implements LetterRows.Overlay {
        @Override
        public void draw(int y, byte[] line) {
            BitSet row = route.get(y * width, (y + 1) * width);
            for (int x = row.nextSetBit(0); x >= 0; x = row.nextSetBit(x + 1)) {
                line[x] = '*';
            }
            if (goal != null && goal.y() == y) {
                line[goal.x()] = 'G';
            }
            if (start != null && start.y() == y) {
                line[start.x()] = 'S';
            }
        }
    }
}
