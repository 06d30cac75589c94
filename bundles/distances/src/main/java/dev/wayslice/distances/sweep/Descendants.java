package dev.wayslice.distances.sweep;

import dev.wayslice.api.Point;
import dev.wayslice.grid.Ints;
import java.util.Objects;

/** Walks down the tree of a field's routes. A cell is named by its row times the map's width, plus its column. */
final class Descendants {
    private final Jumps jumps;
    private final Sweep sweep;
    private final Tiles tiles;
    private final Ints children = new Ints();

    Descendants(Graph graph, Sweep sweep) {
        this.jumps = graph.jumps;
        this.sweep = sweep;
        this.tiles = sweep.tiles;
    }

    /**
     * Passes changes of nearest end down. The search has done so already, except where a gain was lost in rounding and
     * left a cell with its old cost and end.
     */
    void inheritEnds() {
        Ints changed = sweep.reassigned;
        while (!changed.isEmpty()) {
            Sweep.checkCancelled();
            int parent = changed.pop();
            int end = end(parent);
            children.clear();
            if (end >= 0) {
                addChildren(parent % tiles.width, parent / tiles.width, children);
            }
            for (int i = 0; i < children.size(); i++) {
                int child = children.get(i);
                if (end(child) != end) {
                    int x = child % tiles.width;
                    int y = child / tiles.width;
                    Tile tile = sweep.own(x, y);
                    sweep.setEnd(tile, tile.at(x, y), end);
                }
            }
        }
    }

    private int end(int cell) {
        int x = cell % tiles.width;
        int y = cell / tiles.width;
        Tile tile = tiles.ofReached(x, y);
        return tile == null ? -1 : tile.end(tile.at(x, y));
    }

    /** Adds the reached cells that the search came to from a cell. */
    void addChildren(int x, int y, Ints cells) {
        for (int step = 0; step < Via.STEPS; step++) {
            int childX = x + Via.dx(step);
            int childY = y + Via.dy(step);
            Tile tile = tiles.ofReached(childX, childY);
            if (tile != null && (tile.via[tile.at(childX, childY)] & Via.CODE) == step) {
                cells.add(childY * tiles.width + childX);
            }
        }
        Ints links = jumps.leaving(x, y);
        for (int i = 0; i < links.size(); i++) {
            Point landing = jumps.landing(links.get(i));
            Tile tile = tiles.ofReached(landing.x(), landing.y());
            if (tile != null) {
                int at = tile.at(landing.x(), landing.y());
                if ((tile.via[at] & Via.CODE) == Via.LINK && Objects.requireNonNull(tile.links)[at] == links.get(i)) {
                    cells.add(landing.y() * tiles.width + landing.x());
                }
            }
        }
    }
}
