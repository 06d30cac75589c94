package dev.wayslice.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Leg;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.Rules;
import dev.wayslice.api.Status;
import dev.wayslice.api.StepCost;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.testkit.Oracle;
import dev.wayslice.testkit.RandomMaps;
import dev.wayslice.testkit.TextMaps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Routes that may take one-way jumps. */
class LinksTest {
    private static final Grid TWO_FLOORS = TextMaps.grid("""
            S..#...
            ...#...
            ...#..G
            """);
    private static final Link STAIRS = new Link(new Point(2, 0), new Point(4, 0), 5);

    private final Pathfinder pathfinder = new ClassPathEngine();

    @Test
    void aLinkLeadsOneWayAndIsALegOfItsOwn() {
        Query up = Query.on(TWO_FLOORS).withRules(Rules.fourMoves()).withLinks(List.of(STAIRS));
        Result result = pathfinder.find(up);

        assertThat(result.legs())
                .hasToString("[0,0 to 2,0 at cost 2.0, 2,0 jumps to 4,0 at cost 5.0, 4,0 to 6,2 at cost 4.0]");
        assertThat(result.cost()).isEqualTo(11);
        assertThat(result.length()).isEqualTo(6);
        assertThat(pathfinder.find(up.from(6, 2).to(0, 0)).status()).isEqualTo(Status.NO_PATH);
    }

    @Test
    void aCentredRouteKeepsItsJump() {
        Query query = Query.on(TWO_FLOORS).withLinks(List.of(STAIRS)).to(6, 1);

        assertThat(pathfinder.find(query.withCentred(true)).legs())
                .extracting(Leg::isLink)
                .containsExactly(false, true, false);
    }

    @Test
    void whatDoesNotGoWithLinksIsRefused() {
        Query query = Query.on(TWO_FLOORS).withLinks(List.of(STAIRS));
        Query many = query.withLinks(Collections.nCopies(3000, STAIRS));

        assertThatThrownBy(() -> pathfinder.find(query.withNearest(true))).hasMessageContaining("withLinks");
        assertThatThrownBy(() -> pathfinder.find(query.withFewestTurns(true))).hasMessageContaining("withLinks");
        assertThatThrownBy(() -> pathfinder.find(many.withStrategy("sliced"))).hasMessageContaining("over 2048");
        assertThatThrownBy(() ->
                        pathfinder.find(query.withLinks(List.of(new Link(new Point(3, 0), new Point(4, 0), 0)))))
                .hasMessageStartingWith("The link from 3,0 to 4,0 has an end in a wall");
    }

    @Test
    void everyRouteCostsWhatTheOracleSays() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            Grid walls = RandomMaps.noise(random, 4 + random.nextInt(14), 4 + random.nextInt(14), 0.3);
            Grid grid = seed % 2 == 0 ? walls : withWideCosts(random, walls);
            Rules rules = RandomMaps.rules(random).withStepCost(seed % 3 == 0 ? StepCost.MEAN : StepCost.ENTERED);
            List<Point> floor = RandomMaps.floor(grid);
            List<Link> links = new ArrayList<>();
            for (int i = random.nextInt(8); i >= 0; i--) {
                links.add(new Link(pick(random, floor), pick(random, floor), random.nextInt(3) * random.nextDouble(6)));
            }
            List<Link> many = new ArrayList<>(links);
            many.addAll(Collections.nCopies(2048, links.get(0)));
            for (int i = 0; i < 4; i++) {
                Point from = pick(random, floor);
                List<Point> goals =
                        List.of(pick(random, floor), pick(random, floor)).subList(0, 1 + i % 2);
                Query query = Query.on(grid).withRules(rules).from(from).toAnyOf(goals);
                double best = best(query, links);
                check(query.withLinks(links).withStrategy("astar"), best, seed);
                check(query.withLinks(i == 0 ? many : links), best, seed);
            }
        }
    }

    private void check(Query query, double best, int seed) {
        Result result = pathfinder.find(query);
        if (Double.isInfinite(best)) {
            assertThat(result.status()).as("seed %d", seed).isEqualTo(Status.NO_PATH);
            return;
        }
        assertThat(result.cost()).as("seed %d", seed).isCloseTo(best, within(1e-9 * best));
        assertThat(result.legs().stream().mapToDouble(Leg::cost).sum()).isCloseTo(best, within(1e-9 * best));
        assertThat(result.isExact()).isTrue();
        assertThat(result.route().orElseThrow().start()).isEqualTo(query.start().orElseThrow());
        assertThat(result.route().orElseThrow().end()).isIn(query.goals());
    }

    /** Bellman and Ford's algorithm over the oracle's costs between the links. */
    private static double best(Query query, List<Link> links) {
        List<Oracle> from = new ArrayList<>();
        links.forEach(link -> from.add(new Oracle(query.grid(), query.rules(), link.to())));
        from.add(new Oracle(query.grid(), query.rules(), query.start().orElseThrow()));
        double[] costs = new double[from.size()];
        Arrays.fill(costs, 0, links.size(), Double.POSITIVE_INFINITY);
        double best = Double.POSITIVE_INFINITY;
        for (int step = 0; step < costs.length * (costs.length + 1); step++) {
            int at = step % costs.length;
            for (int link = 0; link < links.size(); link++) {
                double there = costs[at] + from.get(at).costTo(links.get(link).from());
                costs[link] = Math.min(costs[link], there + links.get(link).cost());
            }
            for (Point goal : query.goals()) {
                best = Math.min(best, costs[at] + from.get(at).costTo(goal));
            }
        }
        return best;
    }

    private static Grid withWideCosts(Random random, Grid walls) {
        GridBuilder terrain = walls.toBuilder();
        int decades = random.nextBoolean() ? 1 : 9;
        RandomMaps.floor(walls)
                .forEach(cell -> terrain.cost(cell.x(), cell.y(), Math.pow(10, random.nextDouble(-decades, decades))));
        return terrain.build();
    }

    private static Point pick(Random random, List<Point> floor) {
        return floor.get(random.nextInt(floor.size()));
    }
}
