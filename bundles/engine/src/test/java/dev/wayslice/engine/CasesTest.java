package dev.wayslice.engine;

import static dev.wayslice.testkit.TextMaps.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Reading;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Rules;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users report in other path finders, and what a query says when it cannot be answered. */
class CasesTest {
    private final Pathfinder pathfinder = Pathfinder.create();

    @ParameterizedTest
    @ValueSource(strings = {"auto", "sliced", "astar", "dijkstra"})
    void smallMapsGiveTheirKnownAnswers(String strategy) {
        Query twice = on("S.../.##./...G").withStrategy(strategy);
        assertThat(List.of(cost(twice), cost(twice))).containsExactly(5.0, 5.0);
        assertThat(path(on("S..G/..../....").withStrategy(strategy))).isEqualTo("[0,0, 3,0]");
        assertThat(find(on("S#/#G").withStrategy(strategy)).status()).isEqualTo(Status.NO_PATH);
        assertThat(cost(on("S#/.G").withStrategy(strategy))).isEqualTo(2);
        assertThat(cost(fourMoves("S....../###.##./G......").withStrategy(strategy)))
                .isEqualTo(8);
        assertThat(cost(Query.on(Grid.builder(100_000, 1).build())
                        .from(0, 0)
                        .to(99_999, 0)
                        .withStrategy(strategy)))
                .isEqualTo(99_999);
        Query twoGoals = on("S#./.#./.#./.../.##").toAnyOf(List.of(new Point(2, 0), new Point(0, 4)));
        assertThat(find(twoGoals.withStrategy(strategy)).goal()).isEqualTo(new Point(0, 4));
        assertThat(cost(twoGoals.withStrategy(strategy))).isEqualTo(4);
    }

    @Test
    void terrainIsNeverIgnored() {
        assertThat(cost(fourMoves("11211/11111").from(0, 0).to(4, 0))).isEqualTo(5);
        Query dear = fourMoves("191/111").from(0, 0).to(2, 0);
        assertThat(cost(dear)).isEqualTo(4);
        assertRefused(dear.withStrategy("sliced"), "'sliced' refuses", "astar");
        GridBuilder cheap = Grid.builder(5, 2);
        for (int x = 0; x < 5; x++) {
            cheap.cost(x, 1, 0.1);
        }
        assertThat(cost(Query.on(cheap.build())
                        .withRules(Rules.fourMoves())
                        .from(0, 0)
                        .to(4, 0)))
                .isCloseTo(1.5, within(1e-12));
    }

    @Test
    void aHugeEmptyMapIsCrossed() {
        assertThat(cost(Query.on(Grid.builder(20_000, 12_000).build())
                        .from(0, 0)
                        .to(19_999, 11_999)))
                .isCloseTo(24_969.15, within(0.01));
    }

    @Test
    void badEndsAreNamed() {
        assertRefused(on("#.G").from(0, 0), "start 0,0 is in a wall");
        assertRefused(on("S../...").to(1, 2), "3 x 2", "X,Y");
        assertRefused(on("S.."), "give to(x, y)");
        Reading reading = Reading.none()
                .withCandidateEnds(List.of(new Point(0, 0), new Point(1, 0), new Point(2, 0)))
                .withWallHint("if 0 is the wall, say so");
        Query unsure = Query.on(grid("...#").toBuilder().reading(reading).build());
        assertRefused(unsure, "3 candidates", "0,0 1,0 2,0");
        assertRefused(unsure.from(3, 0).to(0, 0), "if 0 is the wall");
        assertRefused(Query.on(grid("S.G").toBuilder().fence(1, 0).build()).from(1, 0), "fence", "withOutside");
    }

    @Test
    void unknownNamesAndClashingOptionsAreRefused() {
        Query query = on("S.G");
        assertRefused(query.withStrategy("fast"), "no strategy 'fast'", "astar, dijkstra, jps, sliced");
        assertRefused(query.withHeuristic("near"), "no heuristic 'near'", "octile");
        assertRefused(query.withStrategy("dijkstra").withWeight(2), "does not take withWeight");
        assertRefused(query.withAnyAngle(true), "No strategy accepts", "withAnyAngle");
        assertRefused(query.withFewestTurns(true).withWeight(2), "withFewestTurns", "withWeight");
        assertRefused(query.withFewestTurns(true).withHeuristic("manhattan"), "overestimate");
    }

    @Test
    void aLimitIsNeverReportedAsNoPath() {
        Query query = on("S" + ".".repeat(50) + "G").withStrategy("astar");
        Result spent = find(query.withBudget(5));
        assertThat(spent.status()).isEqualTo(Status.LIMIT_REACHED);
        assertThat(spent.expanded()).isEqualTo(5);
        assertThat(spent.isExact()).isFalse();
        assertThat(find(query.withTimeout(Duration.ZERO)).status()).isEqualTo(Status.LIMIT_REACHED);
        assertThat(find(query.withTimeout(Duration.ofDays(999_999))).status()).isEqualTo(Status.FOUND);
        Thread.currentThread().interrupt();
        assertThat(find(query).status()).isEqualTo(Status.CANCELLED);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(cost(query)).isEqualTo(51);
    }

    @Test
    void onlyGuaranteedRoutesAreCalledExact() {
        Query query = on("S../.../..G");
        assertThat(find(query).isExact()).isTrue();
        assertThat(find(query.withHeuristic("euclidean")).isExact()).isTrue();
        assertThat(find(query.withWeight(1.5)).isExact()).isFalse();
        assertThat(find(query.withCentred(true)).isExact()).isFalse();
        Result greedy = find(query.withHeuristic("manhattan"));
        assertThat(greedy.isExact()).isFalse();
        assertThat(greedy.notes()).singleElement().asString().contains("overestimate");
    }

    @Test
    void nearestEndsAtTheClosestReachableCell() {
        Result walled = find(on("S..#").to(3, 0).withNearest(true));
        assertThat(walled.status()).isEqualTo(Status.PARTIAL);
        assertThat(walled.route().orElseThrow().end()).isEqualTo(new Point(2, 0));
        assertThat(path(on("S.#.#").to(4, 0).withNearest(true))).isEqualTo("[0,0, 1,0]");
    }

    @Test
    void nearestComparesTinyCostsByTheirRatio() {
        GridBuilder tiny = Grid.builder(3, 3);
        for (int cell = 0; cell < 9; cell++) {
            tiny.cost(cell % 3, cell / 3, 1e-12);
        }
        Grid map = tiny.cost(1, 0, 9e-10).block(1, 1).build();
        Result result = find(
                Query.on(map).withRules(Rules.fourMoves()).from(0, 0).to(1, 1).withNearest(true));
        assertThat(result.route().orElseThrow().end()).isEqualTo(new Point(0, 1));
    }

    @Test
    void aGoalInAWallIsPassedOverOnlyOnRequest() {
        Query query = on("S#../....").toAnyOf(List.of(new Point(1, 0), new Point(3, 0)));
        assertRefused(query, "goal 1,0 is in a wall", "withNearest");
        Result result = find(query.withNearest(true));
        assertThat(result.status()).isEqualTo(Status.FOUND);
        assertThat(result.goal()).isEqualTo(new Point(3, 0));
    }

    @Test
    void fewestTurnsAvoidsZigzags() {
        Result result = find(fourMoves("S..#/..../#..G").withFewestTurns(true));
        assertThat(result.route().orElseThrow().steps()).isEqualTo(5);
        assertThat(result.route().orElseThrow().turns()).isEqualTo(2);
    }

    @Test
    void snappingMovesAnEndAndSaysSo() {
        Query query = on("###..G").from(0, 0);
        assertRefused(query.withSnap(2.9), "raise withSnap");
        assertThat(find(query.withSnap(3)).start()).isEqualTo(new Point(3, 0));
        assertThat(find(query.withSnap(3)).notes()).singleElement().asString().contains("to 3,0");
        assertRefused(on("#S..G").withClearance(1), "clearance");
        assertThat(path(on("#S..G").withClearance(1).withSnap(1))).isEqualTo("[2,0, 4,0]");
    }

    @Test
    void noPathSaysWhichEndIsShutInAndIsInstantOnceKnown() {
        Query query = on("S...#G/.....#/......").withStrategy("astar");
        assertThat(find(query).notes()).containsExactly("the goal 5,0 is shut in, in an area of 1 cell");
        Query prepared = on("S#./.#./.#G").withStrategy("astar");
        pathfinder.prepare(prepared.from(2, 0), 10);
        assertThat(find(prepared).status()).isEqualTo(Status.NO_PATH);
        assertThat(find(prepared).expanded()).isZero();
        assertThat(find(on("S#../.#../.#.G")).notes())
                .singleElement()
                .asString()
                .startsWith("the start 0,0");
    }

    @Test
    void anEditedMapIsNeverAnsweredFromTheOldIndex() {
        Grid open = grid("S.G/.../...");
        pathfinder.prepare(Query.on(open), 1000);
        Grid blocked = open.withBlocked(new Point(1, 0), new Point(1, 1));
        assertThat(cost(Query.on(blocked))).isEqualTo(6);
        assertThat(cost(Query.on(open))).isEqualTo(2);
        assertThat(cost(Query.on(blocked.withCleared(new Point(1, 1), new Point(1, 1)))))
                .isEqualTo(4);
    }

    @Test
    void aCentredRouteTurnsInTheMiddleOfItsCorridors() {
        assertThat(path(on("S..").to(0, 0).withCentred(true))).isEqualTo("[0,0]");
        Query bend = fourMoves("""
                #..S..########
                #.....########
                #.....########
                #.....########
                #.............
                #.............
                #............G
                #.............
                #.............
                ##############
                """);
        assertThat(path(bend.withCentred(true))).isEqualTo("[3,0, 3,6, 13,6]");
    }

    @Test
    void aCentredRouteRunsStraightPastASideTurning() {
        for (int width = 3; width <= 6; width++) {
            Point side = new Point(width + 1, 10);
            Grid corridor = Grid.builder(20, 30)
                    .block(new Point(0, 0), new Point(19, 29))
                    .clear(new Point(1, 0), new Point(width, 29))
                    .clear(side, new Point(19, side.y() + width - 1))
                    .build();
            int middle = (width + 1) / 2;
            Query down = Query.on(corridor).from(middle, 4).to(middle, 25).withCentred(true);
            assertThat(path(down)).isEqualTo("[" + middle + ",4, " + middle + ",25]");
        }
    }

    private static Query on(String map) {
        return Query.on(grid(map));
    }

    private static Query fourMoves(String map) {
        return on(map).withRules(Rules.fourMoves());
    }

    private Result find(Query query) {
        return pathfinder.find(query);
    }

    private double cost(Query query) {
        return find(query).cost();
    }

    private String path(Query query) {
        return find(query).route().orElseThrow().toString();
    }

    private void assertRefused(Query query, String... words) {
        assertThatThrownBy(() -> find(query))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll(words);
    }
}
