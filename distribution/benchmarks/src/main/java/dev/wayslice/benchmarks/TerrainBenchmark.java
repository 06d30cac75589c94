package dev.wayslice.benchmarks;

import dev.wayslice.api.Preparation;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/**
 * Times {@code astar}, and {@code auto} after a long batch was announced, on the same random queries over each map of a
 * terrain folder. It does not use JMH, which would prepare each map again for every fork.
 */
final class TerrainBenchmark {
    private static final int QUERIES = 100;
    private static final int ANNOUNCED = 10_000;
    private static final double ALLOWED_MILLIS = 30_000;
    private static final long ALLOWED_BYTES = 512 << 20;

    private TerrainBenchmark() {}

    /** Prints a row for each map, and returns whether each was prepared within the allowed time and memory. */
    static boolean run(Path folder) throws IOException {
        System.out.println("| map | astar ms | prepared by | in s | MB | ms | times as fast |");
        System.out.println("| --- | ---: | --- | ---: | ---: | ---: | ---: |");
        boolean allWithin = true;
        for (TerrainCase map : TerrainCase.in(folder)) {
            Pathfinder pathfinder = Pathfinder.create();
            Query query = map.load(pathfinder);
            double[] costs = new double[QUERIES];
            double searched = millis(pathfinder, query.withStrategy("astar"), QUERIES / 5, costs);
            Preparation preparation = pathfinder.prepare(query, ANNOUNCED);
            double[] preparedCosts = new double[QUERIES];
            double prepared = millis(pathfinder, query, 10 * QUERIES, preparedCosts);
            for (int i = 0; i < QUERIES; i++) {
                if (Math.abs(preparedCosts[i] - costs[i]) > 1e-9 * costs[i]) {
                    throw new IllegalStateException("Query " + i + " cost " + preparedCosts[i] + ", not " + costs[i]);
                }
            }
            allWithin &= preparation.millis() <= ALLOWED_MILLIS && preparation.indexBytes() <= ALLOWED_BYTES;
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f | %s | %.1f | %d | %.2f | %.0f |%n",
                    map.file().getFileName(),
                    searched,
                    preparation.strategy(),
                    preparation.millis() / 1000,
                    preparation.indexBytes() >> 20,
                    prepared,
                    searched / prepared);
        }
        return allWithin;
    }

    /** Returns the mean time of a query after others to warm up, and fills in the costs, with 0 for no route. */
    private static double millis(Pathfinder pathfinder, Query template, int warmUps, double[] costs) {
        ask(pathfinder, template, new Random(0), new double[warmUps]);
        long began = System.nanoTime();
        ask(pathfinder, template, new Random(1), costs);
        return (System.nanoTime() - began) / 1e6 / costs.length;
    }

    private static void ask(Pathfinder pathfinder, Query template, Random random, double[] costs) {
        for (int i = 0; i < costs.length; i++) {
            Result result = pathfinder.find(template.from(Course.randomFloor(template.grid(), random))
                    .to(Course.randomFloor(template.grid(), random)));
            costs[i] = result.status() == Status.NO_PATH ? 0 : result.cost();
        }
    }
}
