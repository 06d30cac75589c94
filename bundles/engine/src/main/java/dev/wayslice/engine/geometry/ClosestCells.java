package dev.wayslice.engine.geometry;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.plugin.Workload;
import java.util.ArrayList;
import java.util.List;

/** Finds the floor cells closest to a target in a straight line, by looking at ever larger squares around it. */
public final class ClosestCells {
    private final Grid grid;
    private final CellTest wanted;
    private final List<Point> cells = new ArrayList<>();
    private double squaredDistance;

    /** Starts a search for wanted floor cells within a radius, which may be infinite. */
    public ClosestCells(Grid grid, CellTest wanted, double radius) {
        this.grid = grid;
        this.wanted = wanted;
        this.squaredDistance = radius * radius * (1 + 1e-9);
    }

    /** Looks around a target, and returns whether it has a cell closer than any earlier target had. */
    public boolean lookAround(Point target, Workload workload) {
        double before = squaredDistance;
        int farthest = Math.max(grid.width(), grid.height());
        for (int ring = 0; ring < farthest && (double) ring * ring <= squaredDistance; ring++) {
            workload.checkpoint();
            int top = target.y() - ring;
            int bottom = target.y() + ring;
            int left = target.x() - ring;
            int right = target.x() + ring;
            lookAlong(target, left, right, top, top);
            if (ring > 0) {
                lookAlong(target, left, left, top + 1, bottom - 1);
                lookAlong(target, right, right, top + 1, bottom - 1);
                lookAlong(target, left, right, bottom, bottom);
            }
        }
        return squaredDistance < before;
    }

    /** Returns all cells at the least distance found so far. */
    public List<Point> cells() {
        return cells;
    }

    private void lookAlong(Point target, int left, int right, int top, int bottom) {
        if (right < 0 || left >= grid.width()) {
            return;
        }
        for (int y = Math.max(top, 0); y <= Math.min(bottom, grid.height() - 1); y++) {
            for (int x = Math.max(left, 0); x <= Math.min(right, grid.width() - 1); x++) {
                double across = x - target.x();
                double down = y - target.y();
                double squared = across * across + down * down;
                if (squared <= squaredDistance && !grid.isWall(x, y) && wanted.test(x, y)) {
                    if (squared < squaredDistance) {
                        squaredDistance = squared;
                        cells.clear();
                    }
                    cells.add(new Point(x, y));
                }
            }
        }
    }

    /** A property of floor cells. */
    public interface CellTest {
        boolean test(int x, int y);
    }
}
