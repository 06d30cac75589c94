package dev.wayslice.testkit;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded maps and rules for property tests. */
public final class RandomMaps {
    private static final double[] DIAGONALS = {Math.sqrt(2), Math.sqrt(2), 1, 1.4, 1.5, 2};
    private static final double[] COSTS = {0.1, 0.5, 1, 1, 1, 2, 3.7, 9};

    private RandomMaps() {}

    /** Returns a small map of uniform ground: noise, blocks, a maze or stretched slices, at times over 64 cells long. */
    public static Grid any(Random random) {
        int width = 1 + random.nextInt(random.nextInt(6) == 0 ? 140 : 24);
        int height = 1 + random.nextInt(width < 24 && random.nextInt(6) == 0 ? 140 : 24);
        return switch (random.nextInt(5)) {
            case 0 -> noise(random, width, height, random.nextDouble() * 0.45);
            case 1 -> blocks(random, width, height);
            case 2 -> maze(random, width, height);
            case 3 -> stretched(random, maze(random, 1 + width / 2, 1 + height / 2));
            default -> stretched(random, noise(random, 1 + width / 3, 1 + height / 3, 0.3));
        };
    }

    /** Returns a map on which each cell is a wall with the given chance. */
    public static Grid noise(Random random, int width, int height, double density) {
        GridBuilder grid = Grid.builder(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (random.nextDouble() < density) {
                    grid.block(x, y);
                }
            }
        }
        return grid.build();
    }

    /** Returns open ground with scattered rectangles. */
    public static Grid blocks(Random random, int width, int height) {
        GridBuilder grid = Grid.builder(width, height);
        for (int left = random.nextInt(2 + width * height / 30); left > 0; left--) {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            int right = Math.min(width - 1, x + random.nextInt(6));
            int bottom = Math.min(height - 1, y + random.nextInt(6));
            grid.block(new Point(x, y), new Point(right, bottom));
        }
        return grid.build();
    }

    /** Returns corridors one cell wide, with dead ends, loops and parts that are cut off. */
    public static Grid maze(Random random, int width, int height) {
        GridBuilder grid = Grid.builder(width, height);
        double closed = 0.25 + 0.3 * random.nextDouble();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int oddCoordinates = x % 2 + y % 2;
                if (oddCoordinates == 2 || (oddCoordinates == 1 && random.nextDouble() < closed)) {
                    grid.block(x, y);
                }
            }
        }
        return grid.build();
    }

    /** Returns a map with each row and column repeated up to four times. */
    public static Grid stretched(Random random, Grid small) {
        List<Integer> columns = repeated(random, small.width());
        List<Integer> rows = repeated(random, small.height());
        GridBuilder grid = Grid.builder(columns.size(), rows.size());
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < columns.size(); x++) {
                if (small.isWall(columns.get(x), rows.get(y))) {
                    grid.block(x, y);
                }
            }
        }
        return grid.build();
    }

    private static List<Integer> repeated(Random random, int count) {
        List<Integer> sources = new ArrayList<>();
        for (int source = 0; source < count; source++) {
            for (int copies = 1 + random.nextInt(4); copies > 0; copies--) {
                sources.add(source);
            }
        }
        return sources;
    }

    /** Returns a map with costs on its floor, some below 1; at times the same cost everywhere. */
    public static Grid withTerrain(Random random, Grid walls) {
        GridBuilder grid = walls.toBuilder();
        boolean even = random.nextInt(5) == 0;
        double evenCost = COSTS[random.nextInt(COSTS.length)];
        for (Point cell : floor(walls)) {
            grid.cost(cell.x(), cell.y(), even ? evenCost : COSTS[random.nextInt(COSTS.length)]);
        }
        return grid.build();
    }

    /** Returns rolling ground with costs from 1 to 12: part smooth, part in level terraces, and a few lakes as walls. */
    public static Grid hills(Random random, int width, int height) {
        double[] waves = random.doubles(6, 0.02, 0.12).toArray();
        GridBuilder grid = Grid.builder(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double level = Math.sin(waves[0] * x + 2 * Math.sin(waves[1] * y))
                        + Math.sin(waves[2] * y + 2 * Math.sin(waves[3] * x))
                        + Math.sin(waves[4] * x - waves[5] * y);
                double cost = 1 + 2.2 * (level + 2);
                if (level < -2) {
                    grid.block(x, y);
                } else {
                    grid.cost(x, y, x < width / 2 ? Math.rint(cost) : cost);
                }
            }
        }
        return grid.build();
    }

    /** Returns four moves, eight or any set of them, with any corner rule and diagonal factor. */
    public static Rules rules(Random random) {
        Rules rules = random.nextInt(4) == 0 ? Rules.fourMoves() : Rules.eightMoves();
        if (random.nextInt(8) == 0) {
            List<Direction> moves = new ArrayList<>(List.of(Direction.values()));
            for (int dropped = 1 + random.nextInt(5); dropped > 0; dropped--) {
                moves.remove(random.nextInt(moves.size()));
            }
            rules = rules.withMoves(moves);
        }
        double diagonal = random.nextInt(6) == 0 ? 1 + random.nextDouble() : DIAGONALS[random.nextInt(6)];
        CornerCutting cutting = random.nextInt(3) == 0
                ? CornerCutting.NEVER
                : List.of(CornerCutting.values()).get(random.nextInt(3));
        return rules.withDiagonal(diagonal).withCornerCutting(cutting);
    }

    /** Returns a map's floor cells, row by row. */
    public static List<Point> floor(Grid grid) {
        List<Point> cells = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (!grid.isWall(x, y)) {
                    cells.add(new Point(x, y));
                }
            }
        }
        return cells;
    }
}
