package dev.wayslice.tours;

import dev.wayslice.api.Matrix;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The costs between a route's stops as those of a closed tour. Node 0 is left as the start and entered as the nearest
 * goal, and the stops follow from 1.
 */
final class StopCosts {
    private static final int MOST_NAMED = 10;

    private final List<Point> points;
    private final double[][] costs;

    /** Takes the costs from the start and the stops to the stops and the goals. */
    StopCosts(Matrix matrix) {
        points = matrix.points();
        int stops = points.size() - 1;
        costs = new double[stops + 1][stops + 1];
        for (int from = 0; from <= stops; from++) {
            costs[from][0] = Double.POSITIVE_INFINITY;
            for (int goal = stops; goal < matrix.targets().size(); goal++) {
                costs[from][0] = Math.min(costs[from][0], matrix.cost(from, goal));
            }
            for (int stop = 0; stop < stops; stop++) {
                costs[from][stop + 1] = matrix.cost(from, stop);
            }
        }
    }

    List<Point> stops() {
        return points.subList(1, points.size());
    }

    /** Returns why no order has a route, if none has. */
    Optional<Message> obstacle() {
        List<Point> unreached = new ArrayList<>();
        List<Point> deadEnds = new ArrayList<>();
        for (int stop = 1; stop < costs.length; stop++) {
            if (!leads(0, stop)) {
                unreached.add(points.get(stop));
            } else if (!leads(stop, 0)) {
                deadEnds.add(points.get(stop));
            }
        }
        if (!unreached.isEmpty()) {
            return Optional.of(Message.of(named(unreached), " cannot be reached from the start"));
        }
        if (!leads(0, 0) || !deadEnds.isEmpty()) {
            return Optional.of(
                    Message.of("the goal cannot be reached from ", leads(0, 0) ? named(deadEnds) : "the start"));
        }
        int[] tour = feasibleTour();
        for (int at = 2; at < tour.length; at++) {
            if (!leads(tour[at - 1], tour[at])) {
                List<Point> apart = List.of(points.get(tour[at - 1]), points.get(tour[at]));
                return Optional.of(Message.of("no route leads either way between ", named(apart)));
            }
        }
        return Optional.empty();
    }

    private static Message named(List<Point> stops) {
        return Message.of(
                stops.size() == 1 ? "the stop " : "the stops ",
                Message.join(" and ", stops.subList(0, Math.min(stops.size(), MOST_NAMED))),
                stops.size() > MOST_NAMED ? " and " + (stops.size() - MOST_NAMED) + " more" : "");
    }

    private boolean leads(int from, int to) {
        return Double.isFinite(costs[from][to]);
    }

    /** Returns a tour that has a route if any has: a stop that leads to another leads to at least as many stops. */
    int[] feasibleTour() {
        long[] ledTo = new long[costs.length];
        Arrays.setAll(
                ledTo,
                from -> IntStream.range(1, costs.length)
                        .filter(to -> leads(from, to))
                        .count());
        return IntStream.range(0, costs.length)
                .boxed()
                .sorted(Comparator.comparingLong(node -> -ledTo[node]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Returns the costs by node, in which a leg with no route costs more than any tour that has one. */
    double[][] table() {
        double dearest = Arrays.stream(costs)
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        double noRoute = dearest == 0 ? 1 : 2 * dearest * costs.length;
        return Arrays.stream(costs)
                .map(row ->
                        Arrays.stream(row).map(cost -> Math.min(cost, noRoute)).toArray())
                .toArray(double[][]::new);
    }
}
