package dev.wayslice.cellsearch;

import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.Ints;

/**
 * Picks, among the shortest routes, one with the fewest turns: breadth first over straight legs, so that round {@code n}
 * finds the cells that take {@code n} legs. A leg goes on only while it could be part of a shortest route.
 *
 * <p>The search before it makes that easy to tell. A cell that it expanded has its true cost. Any other has a true cost
 * plus estimate of at least the route's, so reaching it within the bound is reaching it at its true cost.
 */
final class FewestTurns {
    private static final int NOT_REACHED = Integer.MAX_VALUE;
    private static final int NO_GOAL = -1;

    private final Steps steps;
    private final CostScale scale;
    private final CellStates labels;
    private final Goals goals;
    private final double bound;
    private final int width;

    /** Labels in the order reached, so that each round is a range. */
    private final Ints reached = new Ints();

    // By label: how many legs lead to the cell, and the label at which the last one begins.
    private final Ints legs = new Ints();
    private final Ints legStarts = new Ints();

    FewestTurns(Steps steps, CostScale scale, CellStates labels, Goals goals, double bound) {
        this.steps = steps;
        this.scale = scale;
        this.labels = labels;
        this.goals = goals;
        this.bound = bound;
        width = steps.width();
    }

    Route route(Search search) {
        int start = labels.of(search.start().y() * width + search.start().x());
        reach(start, 0, start);
        for (int first = 0; first < reached.size(); ) {
            int end = reached.size();
            // The far ends of legs go first: on open ground one of them leads straight to the goal.
            for (int i = end - 1; i >= first; i--) {
                int goal = turnAt(reached.get(i), search);
                if (goal != NO_GOAL) {
                    return routeBetween(start, goal);
                }
            }
            first = end;
        }
        throw new IllegalStateException("The shortest route was lost while counting its turns.");
    }

    private int turnAt(int label, Search search) {
        int x = labels.cell(label) % width;
        int y = labels.cell(label) / width;
        int goal = NO_GOAL;
        for (int moves = steps.movesFrom(x, y); moves != 0 && goal == NO_GOAL; moves &= moves - 1) {
            goal = followLeg(label, Integer.numberOfTrailingZeros(moves), search);
        }
        return goal;
    }

    private int followLeg(int from, int move, Search search) {
        int x = labels.cell(from) % width;
        int y = labels.cell(from) / width;
        int round = legs.get(from) + 1;
        double cost = labels.cost(from);
        while ((steps.movesFrom(x, y) >>> move & 1) != 0) {
            x += MoveTable.dx(move);
            y += MoveTable.dy(move);
            cost += steps.cost(move, x, y);
            int label = labels.of(y * width + x);
            boolean known = label != CellStates.NONE;
            if (cost + goals.estimateFrom(x, y) > bound
                    || (known && (cost > scale.withSlack(labels.cost(label)) || legsTo(label) < round))) {
                break;
            }
            label = known ? label : labels.add(y * width + x);
            if (legsTo(label) == NOT_REACHED) {
                search.countExpansion();
                if (search.isTraced()) {
                    search.trace(x, y, x - MoveTable.dx(move), y - MoveTable.dy(move));
                }
                labels.update(label, known ? Math.min(cost, labels.cost(label)) : cost, move);
                reach(label, round, from);
            }
            if (goals.contains(x, y)) {
                return label;
            }
            cost = labels.cost(label);
        }
        return NO_GOAL;
    }

    private int legsTo(int label) {
        return label < legs.size() ? legs.get(label) : NOT_REACHED;
    }

    private void reach(int label, int round, int legStart) {
        while (legs.size() <= label) {
            legs.add(NOT_REACHED);
            legStarts.add(0);
        }
        legs.set(label, round);
        legStarts.set(label, legStart);
        reached.add(label);
    }

    private Route routeBetween(int start, int goal) {
        RouteBuilder route = Route.builder();
        for (int label = goal; label != start; label = legStarts.get(label)) {
            route.add(labels.cell(label) % width, labels.cell(label) / width);
        }
        return route.add(labels.cell(start) % width, labels.cell(start) / width).buildReversed();
    }
}
