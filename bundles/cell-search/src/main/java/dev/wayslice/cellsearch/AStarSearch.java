package dev.wayslice.cellsearch;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.grid.BitGrid;
import dev.wayslice.grid.OpenList;
import java.util.Optional;

/** A* over the cells, or Dijkstra's algorithm when the estimate is zero. It serves one search after another. */
final class AStarSearch {
    private static final int NO_GOAL = -1;

    private final Rules rules;
    private final CostScale scale;
    private final int width;
    private final CellStates labels;
    private final OpenList open = new OpenList();
    private MoveTable moveTable;
    private int start;
    private boolean keepsCosts;

    /** Creates the scratch for a map and its edits. */
    AStarSearch(Grid grid, Rules rules) {
        this.rules = rules;
        scale = new CostScale(grid);
        width = grid.width();
        labels = new CellStates(grid.width() * grid.height());
        moveTable = new MoveTable(rules, grid.isUniform());
    }

    /** Returns the shortest route, unless it would cost more than a limit, in steps over the cheapest ground. */
    Optional<Route> find(Search search, Goals goals, Grid grid, BitGrid walls, double limit) {
        if (moveTable.isForUniformGround() != grid.isUniform()) {
            moveTable = new MoveTable(rules, grid.isUniform());
        }
        Steps steps = new Steps(grid, walls, rules, scale, moveTable);
        boolean fewestTurns = search.options().contains(SearchOption.FEWEST_TURNS);
        begin(search.start(), goals, fewestTurns || !goals.isConsistent());
        int goal = expandToGoal(search, steps, goals, limit);
        if (goal == NO_GOAL) {
            return Optional.empty();
        }
        if (Double.isInfinite(labels.cost(goal))) {
            throw new RefusedException("The map's costs lie too far apart to be added up; narrow their range.");
        }
        if (!fewestTurns) {
            return Optional.of(routeTo(labels.cell(goal)));
        }
        double bound = scale.withSlack(labels.cost(goal));
        // Under an inconsistent estimate, the costs along other shortest routes are final only once all ties are out.
        while (!goals.isConsistent() && goal != NO_GOAL) {
            goal = expandToGoal(search, steps, goals, bound);
        }
        return Optional.of(new FewestTurns(steps, scale, labels, goals, bound).route(search));
    }

    long bytes() {
        return labels.bytes();
    }

    boolean isWorthKeeping() {
        return labels.isWorthKeeping();
    }

    private void begin(Point from, Goals goals, boolean keepCosts) {
        keepsCosts = keepCosts;
        start = from.y() * width + from.x();
        labels.startSearch();
        labels.update(labels.add(start), 0, 0);
        open.clear();
        open.push(goals.estimateFrom(from.x(), from.y()), start);
    }

    /** Returns the label of the next goal to come out, unless the priorities pass a bound first. */
    private int expandToGoal(Search search, Steps steps, Goals goals, double bound) {
        boolean traced = search.isTraced();
        while (!open.isEmpty()) {
            int cell = open.pop();
            int label = labels.of(cell);
            if (label == CellStates.SETTLED || labels.isExpanded(label)) {
                continue;
            }
            if (open.level() > bound) {
                break;
            }
            int y = cell / width;
            int x = cell - y * width;
            if (goals.contains(x, y)) {
                return label;
            }
            search.countExpansion();
            if (traced) {
                int parent = parentOf(cell);
                search.trace(x, y, parent % width, parent / width);
            }
            expand(label, x, y, steps, goals);
        }
        return NO_GOAL;
    }

    private void expand(int label, int x, int y, Steps steps, Goals goals) {
        double costSoFar = labels.cost(label);
        int arrival = labels.cell(label) == start ? MoveTable.ANY_ARRIVAL : labels.move(label);
        if (keepsCosts) {
            labels.markExpanded(label);
        } else {
            labels.settle(label);
        }
        for (int moves = steps.movesAfter(arrival, x, y); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int nextX = x + MoveTable.dx(move);
            int nextY = y + MoveTable.dy(move);
            int cell = nextY * width + nextX;
            int next = labels.of(cell);
            if (next == CellStates.SETTLED) {
                continue;
            }
            double cost = costSoFar + steps.cost(move, nextX, nextY);
            if (next == CellStates.NONE) {
                next = labels.add(cell);
            } else if (cost > labels.cost(next) || (labels.isExpanded(next) && goals.isConsistent())) {
                continue;
            } else if (cost == labels.cost(next)) {
                // Of two equal ways the straight step wins, or a route would weave where diagonals cost 1.
                if (MoveTable.isStraight(move) && !labels.isExpanded(next)) {
                    labels.update(next, cost, move);
                    open.promote(cost + goals.estimateFrom(nextX, nextY), cell);
                }
                continue;
            }
            labels.update(next, cost, move);
            open.push(cost + goals.estimateFrom(nextX, nextY), cell);
        }
    }

    private int parentOf(int cell) {
        int move = labels.moveInto(cell);
        return cell == start ? start : cell - MoveTable.dy(move) * width - MoveTable.dx(move);
    }

    private Route routeTo(int goal) {
        RouteBuilder route = Route.builder();
        for (int cell = goal; cell != start; cell = parentOf(cell)) {
            route.add(cell % width, cell / width);
        }
        return route.add(start % width, start / width).buildReversed();
    }
}
