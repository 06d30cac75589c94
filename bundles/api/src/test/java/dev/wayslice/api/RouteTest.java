package dev.wayslice.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class RouteTest {
    private static final Rules RULES = Rules.eightMoves().withDiagonal(1.5);

    private static Route through(RouteBuilder builder, int... coordinates) {
        for (int at = 0; at < coordinates.length; at += 2) {
            builder.add(coordinates[at], coordinates[at + 1]);
        }
        return builder.build();
    }

    @Test
    void repeatedPointsAreDroppedAndStraightLegsJoinedButATurnBackIsKept() {
        Route route = through(Route.builder(), 0, 0, 0, 0, 1, 0, 3, 0, 2, 0);

        assertThat(route).hasToString("[0,0, 3,0, 2,0]");
        assertThat(route.steps()).isEqualTo(4);
        assertThat(route.turns()).isEqualTo(1);
    }

    @Test
    void oneRouteGoesOnAlongAnother() {
        Route rest = through(Route.builder(), 1, 0, 2, 0, 4, 2, 4, 3);
        Route whole = Route.builder().add(0, 0).add(rest).add(4, 4).build();

        assertThat(whole).hasToString("[0,0, 2,0, 4,2, 4,4]");
        assertThat(whole.cost(Grid.builder(5, 5).build(), RULES)).isEqualTo(7);
    }

    @Test
    void aStepCostsTheCellThatItEnters() {
        Grid terrain =
                Grid.builder(3, 2).cost(0, 0, 9).cost(1, 0, 2).cost(2, 1, 4).build();

        assertThat(through(Route.builder(), 0, 0, 1, 0, 2, 1).cost(terrain, RULES))
                .isEqualTo(8);
        assertThat(through(Route.builder(), 2, 1, 1, 0, 0, 0).cost(terrain, RULES))
                .isEqualTo(12);
    }

    @Test
    void anAnyAngleLegCostsItsLengthAndListsTheCellsThatItCrosses() {
        assertThat(through(Route.anyAngleBuilder(), 0, 0, 3, 4)
                        .cost(Grid.builder(5, 5).build(), RULES))
                .isEqualTo(5);
        assertThat(through(Route.anyAngleBuilder(), 0, 0, 3, 1).cells()).hasToString("[0,0, 1,0, 2,1, 3,1]");
    }

    @Test
    void aStepMayCostTheMeanOfItsCells() {
        Grid terrain =
                Grid.builder(3, 2).cost(0, 0, 9).cost(1, 0, 2).cost(2, 1, 4).build();

        assertThat(through(Route.builder(), 0, 0, 1, 0, 2, 1).cost(terrain, RULES.withStepCost(StepCost.MEAN)))
                .isEqualTo(5.5 + 3 * 1.5);
    }

    @Test
    void aJumpKeepsBothItsEndsAndHasACostButNoLength() {
        Link link = new Link(new Point(2, 0), new Point(6, 0), 0.25);
        RouteBuilder builder = Route.builder().add(0, 0).add(link).add(7, 0).add(7, 1);
        Route route = Route.builder().add(builder.build()).build();

        assertThat(route.cells()).hasToString("[0,0, 1,0, 2,0, 6,0, 7,0, 7,1]");
        assertThat(route.steps()).isEqualTo(5);
        assertThat(route.length()).isEqualTo(4);
        assertThat(route.cost(Grid.builder(8, 2).cost(6, 0, 50).build(), RULES)).isEqualTo(4.25);
        assertThat(route.isJump(2)).isTrue();
        assertThat(builder.buildReversed().cells()).hasToString("[7,1, 7,0, 6,0, 2,0, 1,0, 0,0]");
    }

    @Test
    void aGridRouteHasNoCrookedLeg() {
        assertThatThrownBy(() -> Route.builder().add(0, 0).add(2, 1)).hasMessageContaining("eight directions");
    }
}
