package dev.wayslice.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class QueryTest {
    private static final Query PLAIN = Query.on(Grid.builder(4, 4).build());
    private static final Rules EIGHT = Rules.eightMoves();

    @Test
    void eachSettingShowsAsItsOptionAloneAndLeavesTheTemplateAsItWas() {
        Map<Option, Query> queries = Map.ofEntries(
                Map.entry(Option.FROM, PLAIN.from(1, 1)),
                Map.entry(Option.TO, PLAIN.to(1, 1)),
                Map.entry(Option.VIA, PLAIN.via(List.of(new Point(1, 1)))),
                Map.entry(Option.LINKS, PLAIN.withLinks(List.of(new Link(new Point(0, 0), new Point(3, 3), 0)))),
                Map.entry(Option.INFLATION, PLAIN.withInflation(new Inflation(2, 4))),
                Map.entry(Option.STEP_COST, PLAIN.withRules(EIGHT.withStepCost(StepCost.MEAN))),
                Map.entry(Option.NEAREST, PLAIN.withNearest(true)),
                Map.entry(Option.SNAP, PLAIN.withSnap(0)),
                Map.entry(Option.CLEARANCE, PLAIN.withClearance(1.5)),
                Map.entry(Option.STRATEGY, PLAIN.withStrategy("jps")),
                Map.entry(Option.HEURISTIC, PLAIN.withHeuristic("zero")),
                Map.entry(Option.WEIGHT, PLAIN.withWeight(1.5)),
                Map.entry(Option.FEWEST_TURNS, PLAIN.withFewestTurns(true)),
                Map.entry(Option.CENTRED, PLAIN.withCentred(true)),
                Map.entry(Option.ANY_ANGLE, PLAIN.withAnyAngle(true)),
                Map.entry(Option.BUDGET, PLAIN.withBudget(0)),
                Map.entry(Option.TIMEOUT, PLAIN.withTimeout(Duration.ZERO)),
                Map.entry(Option.TRACED, PLAIN.withTraced(true)),
                Map.entry(Option.CHECKED, PLAIN.withChecked(true)),
                Map.entry(Option.MOVES, PLAIN.withRules(Rules.fourMoves())),
                Map.entry(Option.CORNER_CUTTING, PLAIN.withRules(EIGHT.withCornerCutting(CornerCutting.ONE))),
                Map.entry(Option.DIAGONAL, PLAIN.withRules(EIGHT.withDiagonal(1.5))));

        queries.forEach((option, query) -> assertThat(query.options()).containsExactly(option));
        assertThat(PLAIN.options()).isEmpty();
    }

    @Test
    void aDefaultThatIsSpeltOutIsNoOption() {
        assertThat(PLAIN.withStrategy("AUTO").withWeight(1).withClearance(0).options())
                .isEmpty();
    }

    @Test
    void anOptionThatIsNotAcceptedIsRefusedByName() {
        Query query = PLAIN.from(0, 0).toAnyOf(List.of(new Point(1, 1), new Point(2, 2)));

        query.checkOptions(Set.of(Option.FROM, Option.TO, Option.SEVERAL_GOALS), "A test");
        assertThatThrownBy(() -> query.checkOptions(Set.of(Option.FROM, Option.TO), "A test"))
                .isInstanceOf(RefusedException.class)
                .hasMessage("A test does not take toAnyOf; drop it.");
    }

    @Test
    void valuesOutOfRangeAreRefused() {
        List<Runnable> wrong = List.of(
                () -> PLAIN.withWeight(0.5),
                () -> PLAIN.withWeight(Double.NaN),
                () -> PLAIN.withSnap(-1),
                () -> PLAIN.withClearance(Double.POSITIVE_INFINITY),
                () -> PLAIN.withBudget(-1),
                () -> PLAIN.withTimeout(Duration.ofMillis(-1)),
                () -> PLAIN.toAnyOf(List.of()),
                () -> EIGHT.withDiagonal(2.5),
                () -> EIGHT.withMoves(List.of()));

        assertThat(wrong).allSatisfy(call -> assertThatThrownBy(call::run).isInstanceOf(RefusedException.class));
    }
}
