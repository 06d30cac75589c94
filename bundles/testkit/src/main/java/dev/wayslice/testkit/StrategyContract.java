package dev.wayslice.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.StepCost;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The property test for any strategy that returns grid routes: extend it and return yours. It holds the strategy to the
 * {@link Oracle} on seeded random maps, under every rule that it accepts and with every option that it declares.
 *
 * <p>{@code -Dwayslice.seeds=20000} runs more maps. A failure gives its seed, rules, ends and map.
 */
public abstract class StrategyContract {
    private static final int SEEDS =
            Integer.getInteger("wayslice.seeds", Integer.getInteger("wayslice.contractSeeds", 600));
    private static final int QUERIES_PER_MAP = 12;

    /** On more floor than this the oracle is too slow at counting turns. */
    private static final int MOST_CELLS_FOR_TURNS = 20_000;

    /** For subclasses. */
    protected StrategyContract() {}

    /** Returns the strategy under test. */
    protected abstract SearchStrategy strategy();

    /** Returns whether the strategy must accept a map and rules, so that refusing everything cannot pass. */
    protected boolean mustAccept(Grid grid, Rules rules) {
        return grid.isUniform() && rules.equals(Rules.eightMoves());
    }

    @Test
    void agreesWithTheOracleOnRandomMaps() {
        int accepted = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            accepted += checkMap(seed) ? 1 : 0;
        }
        assertTrue(accepted > 0, "the strategy refused every map");
    }

    @Test
    void answersAlikeFromManyThreadsAndAfterBeingStopped() {
        Random random = new Random(7);
        Grid grid = RandomMaps.blocks(random, 70, 50);
        Rules rules = mustAccept(grid, Rules.eightMoves()) ? Rules.eightMoves() : Rules.fourMoves();
        List<Point> floor = RandomMaps.floor(grid);
        Collections.shuffle(floor, random);
        Oracle oracle = new Oracle(grid, rules, floor.get(0));
        for (long queries : new long[] {1, 1_000_000}) {
            SearchIndex index = strategy().prepare(new TestWorkload(grid, rules, queries));
            long counted = IntStream.range(1, 400)
                    .parallel()
                    .mapToLong(i -> {
                        TestSearch whole = new TestSearch(rules, floor.get(0), floor.get(i));
                        check(grid, rules, oracle, whole, index.find(whole));
                        if (whole.expanded() > 0) {
                            TestSearch cut = new TestSearch(rules, floor.get(0), floor.get(i)).withBudget(0);
                            assertThrows(CancellationException.class, () -> index.find(cut));
                        }
                        return whole.expanded();
                    })
                    .sum();
            assertTrue(counted > 0, "the strategy never calls countExpansion(), so nothing can stop it");
        }
    }

    @Test
    @Tag("slow")
    void agreesWithTheOracleOnLargeTerrain() {
        Random random = new Random(11);
        for (boolean batch : new boolean[] {false, true}) {
            Grid grid = batch ? RandomMaps.hills(random, 210, 300) : RandomMaps.hills(random, 330, 200);
            Rules rules = batch ? withMeanIfDeclared(Rules.eightMoves()) : Rules.eightMoves();
            checkMap("large terrain", random, workload(grid, rules, batch ? 1_000_000 : 1), 1);
        }
    }

    @Test
    void staysExactWhereRoundingSwallowsTheLowestCosts() {
        // Plug-ins that are older than this option were never held to such a range.
        assumeTrue(strategy().options().contains(SearchOption.MEAN_STEP_COST));
        double[][] palettes = {{1, 1, 1.1, 2.3, 3.7, 9, 1e9, 1e16}, {1e-9, 1e-9, 3e-9, 1e-4, 1, 700, 1e9}, {1e-9, 1e9}};
        for (int seed = 0; seed < 18; seed++) {
            Random random = new Random(seed);
            double[] costs = palettes[seed % palettes.length];
            GridBuilder builder = Grid.builder(36, 7);
            for (int cell = 0; cell < 36 * 7; cell++) {
                builder.cost(cell % 36, cell / 36, costs[random.nextInt(costs.length)]);
            }
            Grid grid = builder.build();
            Rules rules = seed % 2 == 0 ? Rules.eightMoves() : withMeanIfDeclared(Rules.eightMoves());
            TestWorkload workload = workload(grid, rules, 1);
            if (strategy().isExact() && strategy().refusal(workload).isEmpty()) {
                SearchIndex index = strategy().prepare(workload);
                List<Point> floor = RandomMaps.floor(grid);
                Collections.shuffle(floor, random);
                Oracle oracle = new Oracle(grid, rules, floor.get(0));
                for (Point goal : floor.subList(1, 40)) {
                    Route route = index.find(new TestSearch(rules, floor.get(0), goal))
                            .orElseThrow();
                    assertEquals(1, Oracle.walk(grid, rules, route) / oracle.costTo(goal), 1e-9, "seed " + seed);
                }
            }
        }
    }

    private Rules withMeanIfDeclared(Rules rules) {
        return strategy().options().contains(SearchOption.MEAN_STEP_COST) ? rules.withStepCost(StepCost.MEAN) : rules;
    }

    private static TestWorkload workload(Grid grid, Rules rules, long queries) {
        return rules.stepCost() == StepCost.MEAN
                ? new TestWorkload(grid, rules, queries, SearchOption.MEAN_STEP_COST)
                : new TestWorkload(grid, rules, queries);
    }

    private boolean checkMap(int seed) {
        Random random = new Random(seed * 0x9E37_79B9_7F4A_7C15L);
        Grid walls = RandomMaps.any(random);
        Grid grid = random.nextInt(5) == 0 ? RandomMaps.withTerrain(random, walls) : walls;
        Rules rules = seed % 3 == 0 ? withMeanIfDeclared(RandomMaps.rules(random)) : RandomMaps.rules(random);
        return checkMap("seed " + seed, random, workload(grid, rules, random.nextBoolean() ? 1 : 1_000_000), 2);
    }

    private boolean checkMap(String name, Random random, TestWorkload workload, int startCount) {
        Grid grid = workload.grid();
        Rules rules = workload.rules();
        Optional<String> refusal = strategy().refusal(workload);
        assertFalse(refusal.isPresent() && mustAccept(grid, rules), () -> name + " was refused: " + refusal);
        List<Point> floor = RandomMaps.floor(grid);
        if (refusal.isPresent() || floor.size() < 2) {
            return false;
        }
        String asked = "preparing";
        try {
            SearchIndex index = strategy().prepare(workload);
            for (int starts = 0; starts < startCount; starts++) {
                Collections.shuffle(floor, random);
                Oracle oracle = new Oracle(grid, rules, floor.get(0));
                for (int query = 0; query < QUERIES_PER_MAP / 2; query++) {
                    TestSearch search = randomSearch(random, rules, floor);
                    SearchOption[] options = search.options().toArray(new SearchOption[0]);
                    asked = search.start() + " to " + search.goals() + " " + search.options();
                    if (strategy()
                            .refusal(new TestWorkload(grid, rules, 1, options))
                            .isEmpty()) {
                        check(grid, rules, oracle, search, index.find(search));
                    }
                }
            }
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(
                    name + ", " + rules + ", prepared for " + workload.queries() + ", " + asked + ": " + e + "\n"
                            + TextMaps.text(grid),
                    e);
        }
        return true;
    }

    /** Returns a search from the first floor cell, with some of the options that the strategy declares. */
    private TestSearch randomSearch(Random random, Rules rules, List<Point> floor) {
        List<Point> goals = new ArrayList<>();
        for (int count = tries(random, SearchOption.SEVERAL_GOALS) ? 4 : 1; count > 0; count--) {
            Point goal = floor.get(1 + random.nextInt(floor.size() - 1));
            if (!goals.contains(goal)) {
                goals.add(goal);
            }
        }
        TestSearch search = new TestSearch(rules, floor.get(0), goals.toArray(new Point[0]));
        if (rules.stepCost() == StepCost.MEAN) {
            search.with(SearchOption.MEAN_STEP_COST);
        }
        if (tries(random, SearchOption.FEWEST_TURNS) && floor.size() <= MOST_CELLS_FOR_TURNS) {
            search.with(SearchOption.FEWEST_TURNS);
        } else if (tries(random, SearchOption.WEIGHT)) {
            search.withWeight(1.01 + 2 * random.nextDouble());
        }
        if (tries(random, SearchOption.HEURISTIC)) {
            Estimate estimate = randomEstimate(random, rules);
            if (estimate.isAdmissible(rules) || !search.options().contains(SearchOption.FEWEST_TURNS)) {
                search.withEstimate(estimate);
            }
        }
        return random.nextInt(8) == 0 ? search.withTrace() : search;
    }

    private boolean tries(Random random, SearchOption option) {
        return random.nextInt(5) == 0 && strategy().options().contains(option);
    }

    private static Estimate randomEstimate(Random random, Rules rules) {
        Estimate tightest = Estimate.tightest(rules);
        return switch (random.nextInt(5)) {
            case 0 -> Estimate.of(0, 0, 0);
            case 1 -> Estimate.of(1, 0, 0);
            case 2 -> Estimate.of(1, 1, 0);
            case 3 -> Estimate.of(0, 0, 1);
            // Admissible but not consistent: only a search that reopens nodes stays exact.
            default ->
                Estimate.of((x, y, goalX, goalY) -> (x + 2 * y) % 3 * tightest.between(x, y, goalX, goalY) / 2, true);
        };
    }

    private void check(Grid grid, Rules rules, Oracle oracle, TestSearch search, Optional<Route> found) {
        double best = search.goals().stream().mapToDouble(oracle::costTo).min().orElseThrow();
        assertEquals(Double.isFinite(best), found.isPresent(), "whether there is a route");
        for (Point node : search.tracedNodes()) {
            assertTrue(search.isTraced() && !grid.isWall(node.x(), node.y()), "traced " + node);
        }
        if (found.isEmpty()) {
            return;
        }
        Route route = found.get();
        assertEquals(search.start(), route.start(), "the route's start");
        assertTrue(search.goals().contains(route.end()), "the route ends at " + route.end());
        double cost = Oracle.walk(grid, rules, route);
        if (strategy().isExact() && search.estimate().isAdmissible(rules)) {
            assertTrue(
                    cost <= search.weight() * best + Oracle.TOLERANCE,
                    () -> "cost " + cost + " where the best is " + best + ", by " + route);
        }
        if (search.options().contains(SearchOption.FEWEST_TURNS)) {
            assertEquals(oracle.fewestTurnsTo(search.goals()), route.turns(), "turns");
        }
    }
}
