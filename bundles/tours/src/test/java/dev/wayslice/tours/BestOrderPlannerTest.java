package dev.wayslice.tours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Leg;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.Rules;
import dev.wayslice.api.Status;
import dev.wayslice.api.tour.TourPlanner;
import dev.wayslice.testkit.Oracle;
import dev.wayslice.testkit.RandomMaps;
import dev.wayslice.testkit.TextMaps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BestOrderPlannerTest {
    private static final Query CORRIDOR = Query.on(TextMaps.grid("S........G"));

    private final TourPlanner planner = TourPlanner.create();

    private static List<Point> columns(int... columns) {
        return Arrays.stream(columns).mapToObj(x -> new Point(x, 0)).toList();
    }

    @Test
    void stopsAlongACorridorAreTakenAsTheyCome() {
        Result result = planner.plan(CORRIDOR.via(columns(7, 2, 5)));

        assertThat(result.order()).contains(List.of(1, 2, 0));
        assertThat(result.stops()).isEqualTo(columns(2, 5, 7));
        assertThat(result.legs()).extracting(Leg::cost).containsExactly(2.0, 3.0, 2.0, 2.0);
        assertThat(result.isExact()).isTrue();
        assertThat(planner.plan(CORRIDOR.via(columns(7, 2, 5)).to(0, 0)).cost()).isEqualTo(14);
    }

    @Test
    void manyStopsOnAOneWayStreetGetTheOnlyOrderButNoProof() {
        Query street = Query.on(Grid.builder(60, 1).build())
                .withRules(Rules.fourMoves().withMoves(List.of(Direction.E)))
                .from(0, 0)
                .to(59, 0);
        Result result = planner.plan(
                street.via(columns(IntStream.range(1, 41).map(i -> i * 17 % 59).toArray())));

        assertThat(result.cost()).isEqualTo(59);
        assertThat(result.isExact()).isFalse();
    }

    @Test
    void aStopThatCannotBeReachedIsNamed() {
        Result walled = planner.plan(Query.on(TextMaps.grid("S..G#..")).via(columns(1, 6)));
        Result apart = planner.plan(Query.on(TextMaps.grid("S./.G"))
                .withRules(Rules.fourMoves().withMoves(List.of(Direction.E, Direction.S)))
                .via(List.of(new Point(1, 0), new Point(0, 1))));

        assertThat(walled.status()).isEqualTo(Status.NO_PATH);
        assertThat(walled.notes()).containsExactly("the stop 6,0 cannot be reached from the start");
        assertThat(apart.notes()).containsExactly("no route leads either way between the stops 1,0 and 0,1");
    }

    @Test
    void whatItCannotDoIsRefusedAtOnce() {
        assertThatThrownBy(() -> planner.plan(CORRIDOR.via(Collections.nCopies(2001, new Point(1, 0)))))
                .hasMessageContaining("limit of 2000");
        assertThatThrownBy(() -> planner.plan(CORRIDOR.withNearest(true))).hasMessageContaining("withNearest");
        assertThatThrownBy(() -> planner.plan(Query.on(TextMaps.grid("SG#")).via(columns(2))))
                .hasMessageStartingWith("The stop 2,0 is in a wall");
    }

    @Test
    void anInterruptCancelsIt() {
        Query query = CORRIDOR.via(Collections.nCopies(30, new Point(3, 0)));

        Result result = planner.plan(query, done -> {
            if (done > 0.5) {
                Thread.currentThread().interrupt();
            }
        });

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.status()).isEqualTo(Status.CANCELLED);
    }

    @Test
    void noOrderIsCheaperByTheOracle() {
        for (int seed = 0; seed < 80; seed++) {
            Random random = new Random(seed);
            Grid walls = RandomMaps.noise(random, 12, 9, 0.15);
            List<Point> floor = new ArrayList<>(RandomMaps.floor(walls));
            GridBuilder terrain = walls.toBuilder();
            int decades = 1 + 8 * (seed % 2);
            floor.forEach(cell -> terrain.cost(cell.x(), cell.y(), Math.pow(10, random.nextDouble(-decades, decades))));
            Collections.shuffle(floor, random);
            Query query = Query.on(terrain.build())
                    .withRules(RandomMaps.rules(random))
                    .from(floor.get(0))
                    .to(floor.get(seed % 3 == 0 ? 0 : 1))
                    .via(floor.subList(2, 2 + seed % 5));
            double best = best(query, floor.get(0), query.stops());

            double cost = planner.plan(query).cost();

            assertThat(cost).as("seed %d", seed).isBetween(best * (1 - 1e-9), best * (1 + 1e-9));
        }
    }

    private static double best(Query query, Point at, List<Point> left) {
        Oracle oracle = new Oracle(query.grid(), query.rules(), at);
        return left.stream()
                .mapToDouble(next -> oracle.costTo(next)
                        + best(
                                query,
                                next,
                                left.stream().filter(stop -> !stop.equals(next)).toList()))
                .min()
                .orElse(oracle.costTo(query.goals().get(0)));
    }
}
