package dev.wayslice.distances.sweep;

import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.grid.Ints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A query's links as the search takes them, which is backwards on a field towards goals. Immutable. */
final class Jumps {
    private final List<Link> links;
    private final boolean backwards;
    private final Ints none = new Ints();
    private final Map<Point, Ints> byOrigin = new HashMap<>();
    private final Map<Point, Ints> byTile = new HashMap<>();

    Jumps(List<Link> links, boolean backwards) {
        this.links = links;
        this.backwards = backwards;
        for (int link = 0; link < links.size(); link++) {
            Point origin = origin(link);
            byOrigin.computeIfAbsent(origin, cell -> new Ints()).add(link);
            byTile.computeIfAbsent(new Point(origin.x() & ~Tile.MASK, origin.y() & ~Tile.MASK), cell -> new Ints())
                    .add(link);
        }
    }

    List<Link> links() {
        return links;
    }

    Point origin(int link) {
        return backwards ? links.get(link).to() : links.get(link).from();
    }

    Point landing(int link) {
        return backwards ? links.get(link).from() : links.get(link).to();
    }

    double cost(int link) {
        return links.get(link).cost();
    }

    /** Returns the positions of the links whose origin is a cell. */
    Ints leaving(int x, int y) {
        return links.isEmpty() ? none : byOrigin.getOrDefault(new Point(x, y), none);
    }

    /** Returns the positions of the links whose origin is in a tile. */
    Ints leaving(Tile tile) {
        return links.isEmpty() ? none : byTile.getOrDefault(new Point(tile.left, tile.top), none);
    }
}
