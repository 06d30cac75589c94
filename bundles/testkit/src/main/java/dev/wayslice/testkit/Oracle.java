package dev.wayslice.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.StepCost;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The right answers, by relaxing steps until nothing improves. It is slow and plain, reads the rules for itself, and
 * shares no code with any strategy.
 */
public final class Oracle {
    /** Costs closer than this are the same. */
    public static final double TOLERANCE = 1e-7;

    private final Grid grid;
    private final Rules rules;
    private final Point start;
    private final double[][] costs;

    /** Works out the cost from a start to every cell. */
    public Oracle(Grid grid, Rules rules, Point start) {
        this.grid = grid;
        this.rules = rules;
        this.start = start;
        costs = new double[grid.height()][grid.width()];
        for (double[] row : costs) {
            Arrays.fill(row, Double.POSITIVE_INFINITY);
        }
        costs[start.y()][start.x()] = 0;
        record Change(Point cell, double cost) {}
        Queue<Change> changed = new PriorityQueue<>(Comparator.comparingDouble(Change::cost));
        changed.add(new Change(start, 0));
        while (!changed.isEmpty()) {
            Point cell = changed.remove().cell();
            for (Direction move : rules.moves()) {
                Point next = new Point(cell.x() + move.dx(), cell.y() + move.dy());
                double cost = costTo(cell) + stepCost(grid, rules, cell, move);
                if (Double.isFinite(cost) && cost < costTo(next)) {
                    costs[next.y()][next.x()] = cost;
                    changed.add(new Change(next, cost));
                }
            }
        }
    }

    /** Returns the cost of the best route to a cell: infinite if there is none. */
    public double costTo(Point cell) {
        return costs[cell.y()][cell.x()];
    }

    /** Returns the fewest turns on a shortest route to any of the nearest goals, by a search over cell and heading. */
    public int fewestTurnsTo(List<Point> goals) {
        record State(Point cell, Direction heading) {}
        Map<State, Integer> turns = new HashMap<>();
        Queue<State> changed = new ArrayDeque<>();
        for (Direction heading : rules.moves()) {
            turns.put(new State(start, heading), 0);
            changed.add(new State(start, heading));
        }
        double nearest = goals.stream().mapToDouble(this::costTo).min().orElseThrow();
        int fewest = Integer.MAX_VALUE;
        while (!changed.isEmpty()) {
            State state = changed.remove();
            Point cell = state.cell();
            int soFar = turns.getOrDefault(state, 0);
            if (goals.contains(cell) && costTo(cell) < nearest + TOLERANCE) {
                fewest = Math.min(fewest, soFar);
            }
            for (Direction move : rules.moves()) {
                State next = new State(new Point(cell.x() + move.dx(), cell.y() + move.dy()), move);
                double cost = costTo(cell) + stepCost(grid, rules, cell, move);
                int count = soFar + (move == state.heading() ? 0 : 1);
                if (Double.isFinite(cost)
                        && cost < costTo(next.cell()) + TOLERANCE
                        && count < turns.getOrDefault(next, Integer.MAX_VALUE)) {
                    turns.put(next, count);
                    changed.add(next);
                }
            }
        }
        return fewest;
    }

    /** Walks a grid route step by step, fails at the first step that is not legal, and returns the cost. */
    public static double walk(Grid grid, Rules rules, Route route) {
        assertFalse(route.isAnyAngle(), "expected a grid route");
        Point cell = route.start();
        assertFalse(grid.isWall(cell.x(), cell.y()), "the route starts in a wall");
        double cost = 0;
        for (Point turn : route.points()) {
            while (!cell.equals(turn)) {
                Direction move = Direction.of(turn.x() - cell.x(), turn.y() - cell.y());
                cost += stepCost(grid, rules, cell, move);
                Point from = cell;
                assertTrue(Double.isFinite(cost), () -> "the step " + move + " from " + from + " is not legal");
                cell = new Point(cell.x() + move.dx(), cell.y() + move.dy());
            }
        }
        assertEquals(cost, route.cost(grid, rules), TOLERANCE * (1 + cost), "the route's own cost");
        return cost;
    }

    private static double stepCost(Grid grid, Rules rules, Point from, Direction move) {
        int x = from.x() + move.dx();
        int y = from.y() + move.dy();
        if (!rules.moves().contains(move) || grid.isWall(x, y)) {
            return Double.POSITIVE_INFINITY;
        }
        double left = rules.stepCost() == StepCost.MEAN ? grid.cost(from.x(), from.y()) : grid.cost(x, y);
        double ground = (left + grid.cost(x, y)) / 2;
        if (x == from.x() || y == from.y()) {
            return ground;
        }
        int wallsBeside = (grid.isWall(x, from.y()) ? 1 : 0) + (grid.isWall(from.x(), y) ? 1 : 0);
        int allowed =
                switch (rules.cornerCutting()) {
                    case NEVER -> 0;
                    case ONE -> 1;
                    case ALWAYS -> 2;
                };
        return wallsBeside > allowed ? Double.POSITIVE_INFINITY : ground * rules.diagonal();
    }
}
