package dev.wayslice.search.jps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.testkit.PublicMaps;
import dev.wayslice.testkit.StrategyContract;
import dev.wayslice.testkit.TestSearch;
import dev.wayslice.testkit.TestWorkload;
import dev.wayslice.testkit.TextMaps;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class JumpPointSearchTest extends StrategyContract {
    private static final Rules EIGHT = Rules.eightMoves();

    @Override
    protected SearchStrategy strategy() {
        return new JumpPointSearch();
    }

    @Override
    protected boolean mustAccept(Grid grid, Rules rules) {
        return grid.isUniform()
                && (rules.isFourMoves() || (rules.isEightMoves() && rules.cornerCutting() == CornerCutting.NEVER));
    }

    @Test
    void givesThePublishedLengths() throws IOException {
        PublicMaps.checkPublishedLengths(strategy(), 1, 7);
    }

    @Test
    void expandsOnlyWhereAWallEnds() {
        Grid grid = TextMaps.grid("""
                S.......
                ######..
                G.......
                """);
        TestSearch search = new TestSearch(EIGHT, new Point(0, 0), new Point(0, 2)).withTrace();
        assertThat(prepare(grid).find(search).orElseThrow().cost(grid, EIGHT)).isEqualTo(14);
        assertThat(search.tracedNodes()).containsExactly(new Point(0, 0), new Point(6, 0), new Point(6, 2));
    }

    @Test
    void crossesAHugeEmptyMapInOneExpansion() {
        Grid grid = Grid.builder(20_000, 12_000).build();
        TestSearch search = new TestSearch(EIGHT, new Point(0, 0), new Point(19_999, 11_999));
        Route route = prepare(grid).find(search).orElseThrow();
        assertThat(route.cost(grid, EIGHT)).isCloseTo(24_969.15, within(0.005));
        assertThat(search.expanded()).isEqualTo(1);
    }

    @Test
    void canBeStoppedInTheMiddleOfASweep() {
        SearchIndex index = prepare(Grid.builder(3_000, 3_000).build());
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> index.find(new TestSearch(EIGHT, new Point(0, 0), new Point(2_999, 2_999))))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void saysWhyItRefuses() {
        assertThat(refusal("191/111", Rules.fourMoves())).contains("terrain");
        assertThat(refusal("../..", EIGHT.withCornerCutting(CornerCutting.ONE)))
                .contains("withCornerCutting(CornerCutting.NEVER)");
        assertThat(refusal("../..", EIGHT.withMoves(List.of(Direction.E, Direction.S))))
                .contains("withMoves");
    }

    private String refusal(String map, Rules rules) {
        return strategy()
                .refusal(new TestWorkload(TextMaps.grid(map), rules, 1))
                .orElseThrow();
    }

    private SearchIndex prepare(Grid grid) {
        return strategy().prepare(new TestWorkload(grid, EIGHT, 1));
    }
}
