package dev.wayslice.distances;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Rules;
import dev.wayslice.api.StepCost;
import dev.wayslice.testkit.RandomMaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded templates whose maps often span several tiles. */
final class Cases {
    /** Raise it with {@code -Dwayslice.rounds=N} for a longer hunt. */
    static final int ROUNDS = Integer.getInteger("wayslice.rounds", 1);

    private Cases() {}

    static Query template(Random random) {
        Grid grid = terrain(random, walls(random));
        Rules rules = random.nextInt(3) == 0 ? Rules.eightMoves() : RandomMaps.rules(random);
        List<Link> links = new ArrayList<>();
        for (int left = random.nextInt(3) == 0 ? random.nextInt(12) : 0; left > 0; left--) {
            List<Point> ends = points(random, grid, 2);
            links.add(new Link(ends.get(0), ends.get(1), random.nextBoolean() ? 0 : 20 * random.nextDouble()));
            if (random.nextInt(3) == 0) {
                links.add(new Link(ends.get(1), ends.get(0), 0));
            }
        }
        return Query.on(grid)
                .withRules(rules.withStepCost(random.nextInt(3) == 0 ? StepCost.MEAN : StepCost.ENTERED))
                .withLinks(links);
    }

    private static Grid walls(Random random) {
        int width = 1 + random.nextInt(100);
        int height = 1 + random.nextInt(100);
        Grid grid =
                switch (random.nextInt(7)) {
                    case 0 -> RandomMaps.noise(random, width, height, 0.35 * random.nextDouble());
                    case 1 -> RandomMaps.blocks(random, width, height);
                    case 2 -> RandomMaps.maze(random, width, height);
                    case 3, 4 -> RandomMaps.noise(random, 32 + width, 32 + height, 0.001 * random.nextInt(2));
                    default -> RandomMaps.any(random);
                };
        return grid.toBuilder().clear(0, 0).build();
    }

    private static Grid terrain(Random random, Grid walls) {
        int kind = random.nextInt(10);
        if (kind < 5) {
            return kind < 3 ? walls : RandomMaps.withTerrain(random, walls);
        }
        GridBuilder grid = walls.toBuilder();
        double decades = kind == 5 ? 1.2 : 9;
        double wavelength = 5 + 40 * random.nextDouble();
        for (Point cell : RandomMaps.floor(walls)) {
            double hill = 3 + 2 * Math.sin(cell.x() / wavelength) * Math.cos((cell.x() + 2 * cell.y()) / wavelength);
            double power = kind == 7 ? (cell.x() / 40 % 2 == 0 ? 1 : -1) : 2 * random.nextDouble() - 1;
            grid.cost(cell.x(), cell.y(), kind >= 8 ? hill : Math.pow(10, decades * power));
        }
        return grid.build();
    }

    static List<Point> points(Random random, Grid grid, int count) {
        List<Point> floor = RandomMaps.floor(grid);
        return random.ints(count, 0, floor.size()).mapToObj(floor::get).toList();
    }
}
