package dev.wayslice.benchmarks;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Times {@code auto} against {@code astar} on the {@linkplain HardMap hard maps}, each from a new engine, preparation
 * included. Arguments: {@code [sides=1024,4096] [maps=dots,noise] [queries=1,20,10000] [seconds=10]}.
 *
 * <p>A run that outlasts the seconds is stopped, and the rest is extrapolated from the later half of its queries. That
 * leaves out any upgrade that {@code auto} would have made later. It does not use JMH, which cannot stop a run so.
 */
final class AutoBenchmark {
    private static final double ALLOWED_RATIO = 1.5;
    private static final double ALLOWED_MILLIS = 50;
    private static final int WARM_UP_SIDE = 256;
    private static final int WARM_UP_QUERIES = 100;

    private final HardMap map;
    private final Grid grid;
    private final double limitMillis;

    private AutoBenchmark(HardMap map, int side, double limitMillis) {
        this.map = map;
        this.limitMillis = limitMillis;
        grid = map.generate(side);
    }

    /** Prints a row for each case, and returns whether {@code auto} kept within its allowance in all of them. */
    static boolean run(List<String> arguments) {
        List<HardMap> maps = values(arguments, "maps", "diagonals,pillars,dots,noise,strip,goals").stream()
                .map(HardMap::named)
                .toList();
        double limitMillis =
                1000 * Double.parseDouble(values(arguments, "seconds", "10").get(0));
        for (HardMap map : maps) {
            AutoBenchmark warmUp = new AutoBenchmark(map, WARM_UP_SIDE, limitMillis);
            for (String strategy : List.of("astar", "jps", "sliced", Query.AUTO)) {
                warmUp.time(strategy, WARM_UP_QUERIES, false);
            }
        }
        System.out.println(
                "| map | side | queries | announced | astar ms | auto ms | last strategy | within allowance |");
        System.out.println("| --- | ---: | ---: | --- | ---: | ---: | --- | --- |");
        boolean allWithin = true;
        for (String side : values(arguments, "sides", "1024,4096")) {
            for (HardMap map : maps) {
                AutoBenchmark benchmark = new AutoBenchmark(map, Integer.parseInt(side), limitMillis);
                for (String queries : values(arguments, "queries", "1,20,10000")) {
                    allWithin &= benchmark.compare(side, Integer.parseInt(queries));
                }
            }
        }
        System.out.println("\n~ extrapolated from the queries that were answered in time");
        return allWithin;
    }

    private static List<String> values(List<String> arguments, String key, String fallback) {
        String given = fallback;
        for (String argument : arguments) {
            if (!argument.matches("(sides|maps|queries|seconds)=.+")) {
                throw new IllegalArgumentException(argument + " is none of sides=, maps=, queries= and seconds=.");
            }
            given = argument.startsWith(key + "=") ? argument.substring(key.length() + 1) : given;
        }
        return List.of(given.split(",", -1));
    }

    private boolean compare(String side, int queries) {
        Timing astar = time("astar", queries, false);
        boolean allWithin = true;
        for (boolean announced : queries == 1 ? List.of(false) : List.of(false, true)) {
            Timing auto = time(Query.AUTO, queries, announced);
            auto.checkCostsAgainst(astar);
            boolean within = auto.millis <= ALLOWED_RATIO * astar.millis + ALLOWED_MILLIS;
            allWithin &= within;
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %d | %s | %s | %s | %s | %s |%n",
                    map.name().toLowerCase(Locale.ROOT),
                    side,
                    queries,
                    announced ? "yes" : "no",
                    astar,
                    auto,
                    auto.lastStrategy,
                    within ? "yes" : "NO");
        }
        return allWithin;
    }

    private Timing time(String strategy, int queries, boolean announced) {
        Pathfinder pathfinder = Pathfinder.create();
        Random random = new Random(1);
        Query template = Query.on(grid).withStrategy(strategy);
        double[] elapsed = new double[queries + 1];
        List<Double> costs = new ArrayList<>();
        if (announced) {
            Query example = randomQuery(template, new Random(0));
            long began = System.nanoTime();
            pathfinder.prepare(example, queries);
            elapsed[0] = (System.nanoTime() - began) / 1e6;
        }
        String lastStrategy = strategy;
        int done = 0;
        // Enough queries are run, however slow, that the later half has no first preparation in it.
        for (; done < queries && (done < 4 || elapsed[done] - elapsed[0] < limitMillis); done++) {
            Query query = randomQuery(template, random);
            long began = System.nanoTime();
            Result result = pathfinder.find(query);
            elapsed[done + 1] = elapsed[done] + (System.nanoTime() - began) / 1e6;
            costs.add(result.status() == Status.NO_PATH ? -1 : result.cost());
            lastStrategy = result.strategy();
        }
        double each = (elapsed[done] - elapsed[done / 2]) / (done - done / 2);
        return new Timing(elapsed[done] + each * (queries - done), done < queries, lastStrategy, costs);
    }

    private Query randomQuery(Query template, Random random) {
        Point[] goals = new Point[map.goalsPerQuery()];
        Arrays.setAll(goals, i -> Course.randomFloor(grid, random));
        return template.from(Course.randomFloor(grid, random)).toAnyOf(List.of(goals));
    }

    private record Timing(double millis, boolean extrapolated, String lastStrategy, List<Double> costs) {
        void checkCostsAgainst(Timing other) {
            for (int i = 0; i < Math.min(costs.size(), other.costs.size()); i++) {
                if (Math.abs(costs.get(i) - other.costs.get(i)) > 1e-6 * Math.abs(costs.get(i))) {
                    throw new IllegalStateException(
                            "Query " + i + " cost " + costs.get(i) + ", not " + other.costs.get(i));
                }
            }
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%s%.0f", extrapolated ? "~" : "", millis);
        }
    }
}
