package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Direction;
import dev.wayslice.api.Field;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Inflation;
import dev.wayslice.api.Leg;
import dev.wayslice.api.Link;
import dev.wayslice.api.Matrix;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.Status;
import dev.wayslice.api.StepCost;
import dev.wayslice.api.field.FieldPlanner;
import dev.wayslice.api.field.FieldQuery;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.api.tour.TourPlanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Routes, tours, fields and matrices under random sets of options, against Floyd and Warshall's algorithm. */
class OptionsTogetherTest {
    private static final int SEEDS = Integer.getInteger("wayslice.rounds", 1) * 100;
    private static final double FAR = Double.POSITIVE_INFINITY;
    private static final List<String> STRATEGIES =
            List.of("auto", "auto", "auto", "astar", "dijkstra", "sliced", "jps", "hierarchy");

    private final Pathfinder pathfinder = Pathfinder.create();
    private final TourPlanner tours = TourPlanner.create();
    private final FieldPlanner fields = FieldPlanner.create();
    private final MatrixPlanner matrices = MatrixPlanner.create();
    private int compared;

    @Test
    void everyAnswerIsRightOrRefused() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            assertDoesNotThrow(() -> checkMap(random), "seed " + seed);
        }
        assertThat(compared).isGreaterThan(2 * SEEDS);
    }

    /** The same links on edits of one map, so that costs kept from an earlier query would show. */
    private void checkMap(Random random) {
        Grid grid = map(random);
        List<Link> links = new ArrayList<>();
        for (int left = random.nextInt(3) * random.nextInt(4); left > 0; left--) {
            double cost = random.nextInt(3) * random.nextDouble() * 4;
            links.add(new Link(cell(random, grid), cell(random, grid), cost));
        }
        for (int round = 0; round < 3; round++) {
            Point edit = cell(random, grid);
            grid = random.nextBoolean() ? grid : grid.withBlocked(edit, edit);
            Query template = template(random, grid);
            Grid ground = ground(template);
            List<Link> usable = new ArrayList<>(links);
            usable.removeIf(link -> isWall(ground, link.from()) || isWall(ground, link.to()));
            if (ground.floorCells() > 0) {
                new Question(template.withLinks(usable), ground, random).check();
            }
        }
    }

    private static Grid map(Random random) {
        int width = 2 + random.nextInt(10);
        int height = 1 + random.nextInt(9);
        GridBuilder map = Grid.builder(width, height);
        double decades = new double[] {0, 0, 0, 1, 9}[random.nextInt(5)];
        double flat = random.nextBoolean() ? 1 : 0.25;
        double walls = 0.3 * random.nextDouble();
        for (int cell = 0; cell < width * height; cell++) {
            map.cost(cell % width, cell / width, flat * Math.pow(10, decades * (1.8 * random.nextDouble() - 0.9)));
            if (random.nextDouble() < walls) {
                map.block(cell % width, cell / width);
            }
        }
        return map.build();
    }

    private static Query template(Random random, Grid grid) {
        Rules rules = random.nextInt(3) == 0 ? Rules.fourMoves() : Rules.eightMoves();
        if (random.nextInt(4) == 0) {
            List<Direction> moves = Arrays.asList(Direction.values());
            Collections.shuffle(moves, random);
            rules = rules.withMoves(moves.subList(0, 3 + random.nextInt(5)));
        }
        rules = random.nextInt(3) > 0 ? rules : rules.withCornerCutting(CornerCutting.values()[random.nextInt(3)]);
        rules = random.nextInt(4) > 0 ? rules : rules.withDiagonal(1 + random.nextInt(3) / 2.0);
        rules = random.nextInt(3) > 0 ? rules : rules.withStepCost(StepCost.MEAN);
        Query query = Query.on(grid).withRules(rules).withClearance(random.nextInt(5) == 0 ? 1 : 0);
        return random.nextInt(4) > 0 ? query : query.withInflation(new Inflation(1 + 3 * random.nextDouble(), 4));
    }

    /** Applies the clearance and the inflation by their definitions. */
    private static Grid ground(Query query) {
        Grid map = query.grid();
        GridBuilder ground = Grid.builder(map.width(), map.height());
        int cells = map.width() * map.height();
        for (int cell = 0; cell < cells; cell++) {
            int x = cell % map.width();
            int y = cell / map.width();
            double distance = FAR;
            for (int wall = 0; wall < cells; wall++) {
                if (map.isWall(wall % map.width(), wall / map.width())) {
                    distance = Math.min(distance, Math.hypot(wall % map.width() - x, wall / map.width() - y));
                }
            }
            Inflation inflation = query.inflation().orElse(new Inflation(1, 0));
            if (distance <= query.clearance()) {
                ground.block(x, y);
            } else {
                double factor = 1 + inflation.strength() * Math.max(0, 1 - distance / inflation.radius());
                ground.cost(x, y, map.cost(x, y) * factor);
            }
        }
        return ground.build();
    }

    private static Point cell(Random random, Grid grid) {
        return new Point(random.nextInt(grid.width()), random.nextInt(grid.height()));
    }

    private static boolean isWall(Grid grid, Point cell) {
        return grid.isWall(cell.x(), cell.y());
    }

    private static void assertCost(double cost, double right) {
        if (right == FAR) {
            assertThat(cost).isEqualTo(FAR);
        } else {
            assertThat(cost).isCloseTo(right, withinPercentage(1e-7));
        }
    }

    private final class Question {
        private final Query template;
        private final Grid ground;
        private final Random random;
        private final double[][] costs;

        Question(Query template, Grid ground, Random random) {
            this.template = template;
            this.ground = ground;
            this.random = random;
            costs = new double[ground.width() * ground.height()][ground.width() * ground.height()];
            for (int cell = 0; cell < costs.length; cell++) {
                int x = cell % ground.width();
                int y = cell / ground.width();
                Arrays.fill(costs[cell], FAR);
                costs[cell][cell] = 0;
                for (Direction move : template.rules().moves()) {
                    if (!ground.isWall(x, y) && template.rules().allows(ground, x, y, move)) {
                        costs[cell][cell + move.dy() * ground.width() + move.dx()] =
                                template.rules().cost(ground, x, y, move);
                    }
                }
            }
            for (Link link : template.links()) {
                costs[index(link.from())][index(link.to())] = Math.min(cost(link.from(), link.to()), link.cost());
            }
            for (int middle = 0; middle < costs.length; middle++) {
                for (double[] row : costs) {
                    for (int to = 0; to < costs.length; to++) {
                        row[to] = Math.min(row[to], row[middle] + costs[middle][to]);
                    }
                }
            }
        }

        void check() {
            List<Point> ends = floor(3);
            Field from = fields.field(FieldQuery.from(template, ends.subList(0, 1)));
            Field to = fields.field(FieldQuery.to(template, ends));
            Matrix matrix = matrices.matrix(template, ends);
            Point cell = floor(1).get(0);
            assertCost(from.cost(cell.x(), cell.y()), cost(ends.get(0), cell));
            assertCost(to.cost(cell.x(), cell.y()), best(cell, List.of(), ends, false));
            to.route(cell.x(), cell.y())
                    .ifPresent(route -> assertCost(route.cost(ground, template.rules()), to.cost(cell.x(), cell.y())));
            assertCost(matrix.cost(1, 2), cost(ends.get(1), ends.get(2)));
            for (int i = 0; i < 3; i++) {
                checkRoute();
            }
        }

        private void checkRoute() {
            Query query = template.from(random.nextInt(4) == 0 ? cell(random, ground) : floor(1).get(0))
                    .via(floor(random.nextInt(2) * random.nextInt(5)))
                    .toAnyOf(floor(1 + random.nextInt(2) * random.nextInt(3)))
                    .withSnap(20)
                    .withStrategy(STRATEGIES.get(random.nextInt(STRATEGIES.size())))
                    .withWeight(random.nextInt(8) == 0 ? 1.5 : 1)
                    .withCentred(random.nextInt(8) == 0)
                    .withAnyAngle(random.nextInt(8) == 0)
                    .withFewestTurns(random.nextInt(10) == 0)
                    .withTraced(random.nextInt(4) == 0)
                    .withChecked(true);
            boolean anyOrder = random.nextBoolean();
            Result result;
            try {
                result = anyOrder ? tours.plan(query) : pathfinder.find(query);
            } catch (RefusedException refused) {
                boolean plain = query.strategy().equals("auto") && !query.isAnyAngle() && !query.isFewestTurns();
                assertThat(plain).as(refused.getMessage()).isFalse();
                return;
            }
            double right = best(result.start(), query.stops(), query.goals(), anyOrder);
            assertThat(result.status()).isEqualTo(right == FAR ? Status.NO_PATH : Status.FOUND);
            if (result.isExact()) {
                compared++;
                assertCost(result.cost(), right);
            } else if (!query.isAnyAngle()) {
                assertThat(result.cost()).isBetween(right * (1 - 1e-9), query.isCentred() ? FAR : right * 1.5001);
            }
            result.route().ifPresent(route -> checkParts(query, result, route));
        }

        private void checkParts(Query query, Result result, Route route) {
            assertThat(route.start()).isEqualTo(result.start());
            assertThat(route.end()).isEqualTo(result.goal()).isIn(query.goals());
            assertThat(route.cells()).containsAll(query.stops()).noneMatch(cell -> isWall(ground, cell));
            assertCost(route.cost(ground, query.rules()), result.cost());
            if (!query.stops().isEmpty() || !query.links().isEmpty()) {
                assertCost(result.legs().stream().mapToDouble(Leg::cost).sum(), result.cost());
                Point at = route.start();
                for (Leg leg : result.legs()) {
                    assertThat(leg.from()).isEqualTo(at);
                    at = leg.to();
                }
                assertThat(at).isEqualTo(route.end());
            }
        }

        private double best(Point from, List<Point> stops, List<Point> goals, boolean anyOrder) {
            double best = FAR;
            for (Point goal : stops.isEmpty() ? goals : List.<Point>of()) {
                best = Math.min(best, cost(from, goal));
            }
            for (int next = 0; next < Math.min(stops.size(), anyOrder ? stops.size() : 1); next++) {
                List<Point> rest = new ArrayList<>(stops);
                Point stop = rest.remove(next);
                best = Math.min(best, cost(from, stop) + best(stop, rest, goals, anyOrder));
            }
            return best;
        }

        private List<Point> floor(int count) {
            List<Point> cells = new ArrayList<>();
            while (cells.size() < count) {
                cells.add(cell(random, ground));
                cells.removeIf(cell -> isWall(ground, cell));
            }
            return cells;
        }

        private double cost(Point from, Point to) {
            return costs[index(from)][index(to)];
        }

        private int index(Point cell) {
            return cell.y() * ground.width() + cell.x();
        }
    }
}
