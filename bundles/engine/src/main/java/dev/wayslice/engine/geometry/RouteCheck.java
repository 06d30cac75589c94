package dev.wayslice.engine.geometry;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Walks a route to see that it is legal. An any-angle leg crosses cells in straight steps and, where it passes exactly
 * through a corner, in a diagonal one, so the same rules judge it.
 */
public final class RouteCheck implements Route.CellVisitor {
    private final Grid grid;
    private final Rules rules;
    private int lastX;
    private int lastY;
    private @Nullable String flaw;

    private RouteCheck(Grid grid, Rules rules, Point start) {
        this.grid = grid;
        this.rules = rules;
        this.lastX = start.x();
        this.lastY = start.y();
    }

    /** Returns the first thing wrong with a route, as a clause that starts with a verb. */
    public static Optional<String> flaw(Route route, Grid grid, Rules rules, Point start, List<Point> goals) {
        if (!route.start().equals(start) || !goals.contains(route.end())) {
            return Optional.of("runs from " + route.start() + " to " + route.end() + ", not between the given ends");
        }
        for (int i = 0; i < route.size(); i++) {
            if (route.isJump(i)) {
                return Optional.of("jumps to " + route.x(i) + "," + route.y(i));
            }
            if (!grid.contains(route.x(i), route.y(i))) {
                return Optional.of("leaves the map at " + route.x(i) + "," + route.y(i));
            }
        }
        RouteCheck check = new RouteCheck(grid, rules, start);
        route.forEachCell(check);
        return Optional.ofNullable(check.flaw);
    }

    @Override
    public void visit(int x, int y) {
        boolean moved = x != lastX || y != lastY;
        if (flaw == null && moved && !rules.allows(grid, lastX, lastY, Direction.of(x - lastX, y - lastY))) {
            flaw = grid.isWall(x, y)
                    ? "enters the wall at " + x + "," + y
                    : "breaks the rules in its step from " + lastX + "," + lastY + " to " + x + "," + y;
        }
        lastX = x;
        lastY = y;
    }
}
