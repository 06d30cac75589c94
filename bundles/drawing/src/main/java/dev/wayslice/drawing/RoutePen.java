package dev.wayslice.drawing;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Route;
import java.util.Arrays;

/**
 * How wide a route is drawn, in cells, so that it shows in the whole picture. In narrow corridors a wide line would
 * hide which of them it takes, so there it stays thin and gets a glow.
 */
public final class RoutePen {
    // A line is easy to see in the whole picture at about this share of the picture's side.
    private static final int SIDE_PER_LINE_WIDTH = 220;
    private static final int CORRIDOR_SAMPLES = 64;

    private final Grid grid;
    private final int growth;
    private final int glow;

    public RoutePen(Grid grid, Route route) {
        this.grid = grid;
        int wanted = Math.max(grid.width(), grid.height()) / SIDE_PER_LINE_WIDTH;
        growth = Math.min((wanted + 1) / 2, corridorWidth(route, 2 * wanted + 3) / 3);
        boolean thin = 2 * (2 * growth + 1) < wanted;
        // A route that winds through much of the picture colours it unaided.
        boolean sparse = route.steps() * wanted < (long) grid.width() * grid.height() / 4;
        glow = thin && sparse ? 2 * wanted + 1 : 0;
    }

    /** Returns how far the line reaches to each side of the route's own cells. */
    public int growth() {
        return growth;
    }

    /** Returns the width of the glow, or 0 if the line needs none. */
    public int glow() {
        return glow;
    }

    /** Returns the median width of the floor halfway along the route's legs, looking no further than a reach. */
    private int corridorWidth(Route route, int reach) {
        int[] widths = new int[Math.min(CORRIDOR_SAMPLES, route.size())];
        for (int i = 0; i < widths.length; i++) {
            int from = (int) ((long) i * route.size() / widths.length);
            int to = Math.min(from + 1, route.size() - 1);
            int x = (route.x(from) + route.x(to)) / 2;
            int y = (route.y(from) + route.y(to)) / 2;
            int across = floorRun(x, y, 1, 0, reach) + floorRun(x - 1, y, -1, 0, reach);
            int down = floorRun(x, y, 0, 1, reach) + floorRun(x, y - 1, 0, -1, reach);
            widths[i] = Math.min(across, down);
        }
        Arrays.sort(widths);
        return widths[widths.length / 2];
    }

    private int floorRun(int x, int y, int stepX, int stepY, int reach) {
        int run = 0;
        while (run < reach && !grid.isWall(x + run * stepX, y + run * stepY)) {
            run++;
        }
        return run;
    }
}
