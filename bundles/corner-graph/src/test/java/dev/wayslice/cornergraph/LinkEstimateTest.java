package dev.wayslice.cornergraph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.grid.strategy.MapSample;
import dev.wayslice.testkit.RandomMaps;
import dev.wayslice.testkit.TestWorkload;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinkEstimateTest {
    private static TestWorkload workload(Grid grid, long queries) {
        return new TestWorkload(grid, Rules.eightMoves(), queries);
    }

    private static Grid diagonals(int side, int spacing) {
        GridBuilder map = Grid.builder(side, side);
        for (int y = 0; y < side; y++) {
            for (int x = spacing - 1 - y % spacing; x < side; x += spacing) {
                map.block(x, y);
            }
        }
        return map.build();
    }

    @Test
    void samplesComeNearTheTrueNumbersOfCornersAndLinks() {
        for (Grid grid : List.of(diagonals(300, 60), RandomMaps.noise(new Random(1), 300, 200, 0.2))) {
            TestWorkload workload = workload(grid, 1);
            CornerGraph graph = CornerGraph.PREPARER.get(workload);
            assertEquals(graph.size(), MapSample.PREPARER.get(workload).corners(), 0.2 * graph.size());
            assertEquals(
                    graph.linkCount(),
                    (double) LinkEstimate.PREPARER.get(workload).links(),
                    0.2 * graph.linkCount());
        }
    }

    @Test
    void scatteredWallsNeedMoreQueriesThanLongOnesToRepayLinking() {
        LinkEstimate dots = LinkEstimate.PREPARER.get(workload(RandomMaps.noise(new Random(1), 300, 300, 0.01), 1));
        assertFalse(dots.isWorthLinking(100));
        assertTrue(dots.isWorthLinking(100_000));
        assertTrue(LinkEstimate.PREPARER.get(workload(diagonals(300, 60), 1)).isWorthLinking(100));
    }

    @Test
    void aThinStripIsForecastToNeedFarMoreMemoryThanASquareOfAsManyCells() {
        Forecast strip = new CornerCosts(workload(Grid.builder(1_000_000, 1).build(), 1)).ofSearch();
        Forecast square = new CornerCosts(workload(Grid.builder(1000, 1000).build(), 1)).ofSearch();
        assertTrue(strip.bytes() > 20 * square.bytes(), strip.bytes() + " against " + square.bytes());
    }
}
