package dev.wayslice.engine;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Inflation;
import dev.wayslice.api.Point;
import java.util.Random;

/** Random edits, and copies of a grid that share nothing with it. */
final class Edits {
    private Edits() {}

    static Point anywhere(Grid grid, Random random) {
        return new Point(random.nextInt(grid.width()), random.nextInt(grid.height()));
    }

    static Point near(Point cell, int reach, Grid grid, Random random) {
        return new Point(
                Math.max(0, Math.min(grid.width() - 1, cell.x() + random.nextInt(-reach, reach + 1))),
                Math.max(0, Math.min(grid.height() - 1, cell.y() + random.nextInt(-reach, reach + 1))));
    }

    /** Sets or clears cells, blocks and walls across the map, and with terrain also costs and fences. */
    static Grid edited(Grid grid, boolean terrain, Random random) {
        GridBuilder builder = grid.toBuilder();
        for (int edits = random.nextInt(3); edits >= 0; edits--) {
            Point cell = anywhere(grid, random);
            switch (random.nextInt(terrain ? 10 : 8)) {
                case 0, 1 -> builder.block(cell.x(), cell.y());
                case 2 -> builder.clear(cell.x(), cell.y());
                case 3 -> builder.block(cell, near(cell, 6, grid, random));
                case 4, 5 -> builder.clear(cell, near(cell, 20, grid, random));
                case 6 -> builder.block(new Point(cell.x(), 0), new Point(cell.x(), grid.height() - 1));
                case 7 -> builder.block(new Point(0, cell.y()), cell);
                case 8 -> builder.cost(cell.x(), cell.y(), 0.25 + random.nextInt(8));
                default -> builder.fence(cell.x(), cell.y());
            }
        }
        return builder.build();
    }

    static Grid freshCopy(Grid grid) {
        return freshCopy(grid, 0, new Inflation(0, 0));
    }

    /** Applies a clearance and an inflation by measuring from each cell to every wall that could matter. */
    static Grid freshCopy(Grid grid, double clearance, Inflation inflation) {
        int reach = (int) Math.max(clearance, inflation.radius());
        GridBuilder copy = Grid.builder(grid.width(), grid.height());
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                double distance = toWall(grid, x, y, reach);
                if (grid.isFence(x, y)) {
                    copy.fence(x, y);
                } else if (distance <= clearance) {
                    copy.block(x, y);
                } else {
                    double nearness = distance < inflation.radius() ? 1 - (distance / inflation.radius()) : 0;
                    copy.cost(x, y, grid.cost(x, y) * (1 + (inflation.strength() * nearness)));
                }
            }
        }
        return copy.build();
    }

    private static double toWall(Grid grid, int x, int y, int reach) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                if (grid.contains(x + dx, y + dy) && grid.isWall(x + dx, y + dy) && !grid.isFence(x + dx, y + dy)) {
                    nearest = Math.min(nearest, Math.sqrt((dx * dx) + (dy * dy)));
                }
            }
        }
        return nearest;
    }
}
