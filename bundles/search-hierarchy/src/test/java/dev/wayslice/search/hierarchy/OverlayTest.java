package dev.wayslice.search.hierarchy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.search.hierarchy.overlay.OverlayIndex;
import dev.wayslice.testkit.RandomMaps;
import dev.wayslice.testkit.StrategyContract;
import dev.wayslice.testkit.TestSearch;
import dev.wayslice.testkit.TestWorkload;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the overlay to the oracle on every map, with tiles so small that small maps have many. */
class OverlayTest extends StrategyContract {
    private static final Rules EIGHT = Rules.eightMoves();

    @Override
    protected SearchStrategy strategy() {
        return new SearchStrategy() {
            private final SearchStrategy real = new HierarchyStrategy();

            @Override
            public String name() {
                return "overlay";
            }

            @Override
            public boolean isExact() {
                return true;
            }

            @Override
            public Set<SearchOption> options() {
                return real.options();
            }

            @Override
            public Optional<String> refusal(Workload workload) {
                return real.refusal(workload);
            }

            @Override
            public SearchIndex prepare(Workload workload) {
                return new OverlayIndex(workload, workload.queries() == 1 ? 4 : 8, 6);
            }
        };
    }

    @Test
    void tellsSeparateRegionsApartFromTheirEndsAlone() {
        Grid grid =
                Grid.builder(60, 60).block(new Point(30, 0), new Point(30, 59)).build();
        TestSearch search = new TestSearch(EIGHT, new Point(1, 1), new Point(58, 58));
        assertEquals(Optional.empty(), new OverlayIndex(new TestWorkload(grid, EIGHT, 1), 8, 4).find(search));
        assertEquals(2, search.expanded());
    }

    @Test
    void servesWideOrSmoothTerrainAndLeavesTheRestToContraction() {
        Random random = new Random(1);
        assertTrue(OverlaySize.of(RandomMaps.hills(random, 300, 300)).isPresent());
        assertTrue(OverlaySize.of(RandomMaps.hills(random, 100, 100)).isEmpty());
        Grid noise = RandomMaps.noise(random, 300, 300, 0.3);
        assertTrue(OverlaySize.of(noise).isEmpty());
        assertTrue(OverlaySize.of(RandomMaps.withTerrain(random, noise)).isEmpty());
        Grid wide = Grid.builder(1000, 1000).cost(0, 0, 2).build();
        assertTrue(new HierarchyStrategy().isWorthPreparing(new TestWorkload(wide, EIGHT, 1000)));
    }
}
