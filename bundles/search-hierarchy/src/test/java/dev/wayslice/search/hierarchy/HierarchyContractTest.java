package dev.wayslice.search.hierarchy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.search.hierarchy.graph.HierarchyLimits;
import dev.wayslice.testkit.Oracle;
import dev.wayslice.testkit.RandomMaps;
import dev.wayslice.testkit.StrategyContract;
import dev.wayslice.testkit.TestSearch;
import dev.wayslice.testkit.TestWorkload;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Holds each form of the index to the oracle. Small budgets give small maps the forms that large maps get. */
class HierarchyContractTest {
    private static final long PLENTY = 1_000_000_000;

    @Nested
    class FullyLabelled extends Form {
        FullyLabelled() {
            super(HierarchyLimits.DEFAULT);
        }

        @Test
        void labelsEveryNode() {
            assertEquals(figure("nodes"), figure("labelled"));
        }
    }

    @Nested
    class LabelledAtTheTop extends Form {
        LabelledAtTheTop() {
            super(new HierarchyLimits(PLENTY, 150, PLENTY, PLENTY, 500));
        }

        @Test
        void labelsSomeNodes() {
            assertTrue(figure("labelled") > 0 && figure("labelled") < figure("nodes") / 2);
        }
    }

    @Nested
    class WithNoMemoryToSpare extends Form {
        WithNoMemoryToSpare() {
            super(new HierarchyLimits(PLENTY, PLENTY, 0, 0, 0));
        }

        @Test
        void climbsToTheTop() {
            assertEquals(0, figure("labelled") + figure("core"));
        }
    }

    @Nested
    class WithACore extends Form {
        WithACore() {
            super(new HierarchyLimits(25_000, PLENTY, PLENTY, PLENTY, PLENTY));
        }

        @Test
        void contractsSomeNodes() {
            assertTrue(figure("core") > 0 && figure("core") < figure("nodes"));
        }
    }

    @Nested
    class NotContracted extends Form {
        NotContracted() {
            super(new HierarchyLimits(0, 0, 0, PLENTY, 0));
        }

        @Test
        void searchesEveryNode() {
            assertEquals(figure("nodes"), figure("core"));
        }
    }

    abstract static class Form extends StrategyContract {
        private final SearchStrategy strategy;

        Form(HierarchyLimits limits) {
            strategy = new HierarchyStrategy(limits);
        }

        @Override
        protected SearchStrategy strategy() {
            return strategy;
        }

        @Override
        protected boolean mustAccept(Grid grid, Rules rules) {
            return rules.isFourMoves() || (rules.isEightMoves() && rules.cornerCutting() == CornerCutting.NEVER);
        }

        @Test
        void staysExactBesideCostsSoHighThatRoundingSwallowsTheOthers() {
            double[] costs = {1, 1, 1.1, 2.3, 3.7, 9, 1e9, 1e16};
            Rules rules = Rules.eightMoves();
            for (int seed = 0; seed < 20; seed++) {
                Random random = new Random(seed);
                GridBuilder builder = Grid.builder(12, 12);
                for (int cell = 0; cell < 144; cell++) {
                    builder.cost(cell % 12, cell / 12, costs[random.nextInt(costs.length)]);
                }
                Grid grid = builder.build();
                SearchIndex index = strategy.prepare(new TestWorkload(grid, rules, 1));
                List<Point> floor = RandomMaps.floor(grid);
                Oracle oracle = new Oracle(grid, rules, floor.get(0));
                for (Point goal : floor.subList(1, floor.size())) {
                    Route route = index.find(new TestSearch(rules, floor.get(0), goal))
                            .orElseThrow();
                    assertEquals(1, Oracle.walk(grid, rules, route) / oracle.costTo(goal), 1e-9, "seed " + seed);
                }
            }
        }

        /** Returns one of the details for a map like those of the property test. */
        int figure(String name) {
            Grid grid = RandomMaps.noise(new Random(1), 24, 24, 0.2);
            Map<String, Object> details = strategy.prepare(new TestWorkload(grid, Rules.eightMoves(), 1))
                    .details();
            return Integer.parseInt(String.valueOf(details.get(name)));
        }
    }
}
