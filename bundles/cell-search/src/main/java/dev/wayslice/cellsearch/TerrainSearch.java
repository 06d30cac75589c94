package dev.wayslice.cellsearch;

import static dev.wayslice.cellsearch.TerrainTiles.PLACES;
import static dev.wayslice.cellsearch.TerrainTiles.SETTLED;
import static dev.wayslice.cellsearch.TerrainTiles.STRIDE;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.Rules;
import dev.wayslice.api.StepCost;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.cellsearch.TerrainTiles.Tile;
import dev.wayslice.grid.OpenList;
import java.util.Optional;

/**
 * A* over terrain, under a consistent estimate. It serves one search after another.
 *
 * <p>The estimate allows only for the cheapest ground, so a step into dearer ground raises the priority. A cell where
 * it must rise by a bucket's width or more cannot be improved from its own bucket, and is expanded in any order. Only
 * the other cells and the goals are sorted, once their bucket has come up.
 */
final class TerrainSearch {
    private static final int NO_GOAL = -1;

    private final TerrainTiles tiles = new TerrainTiles();
    private final BucketQueue buckets = new BucketQueue();
    private final OpenList sorted = new OpenList();
    private final CornerCutting cornerCutting;
    private final int[] offsets = new int[MoveTable.COUNT];
    private final int allowedMoves;
    private final double diagonal;

    // The shares of a step's cost that go by the cell left and by the cell entered.
    private final double leftShare;
    private final double enteredShare;

    /** Ground that costs less than this has to be sorted. */
    private double unsortedFrom;

    TerrainSearch(Rules rules, CostScale scale) {
        cornerCutting = rules.cornerCutting();
        diagonal = scale.round(rules.diagonal());
        leftShare = rules.stepCost() == StepCost.MEAN ? 0.5 : 0;
        enteredShare = 1 - leftShare;
        int allowed = 0;
        for (int move = 0; move < MoveTable.COUNT; move++) {
            offsets[move] = (MoveTable.dy(move) * STRIDE) + MoveTable.dx(move);
            allowed |= rules.moves().contains(Direction.of(MoveTable.dx(move), MoveTable.dy(move))) ? 1 << move : 0;
        }
        allowedMoves = allowed;
    }

    Optional<Route> find(Search search, Goals goals, Grid grid, boolean steered) {
        unsortedFrom = steered ? 1 + (BucketQueue.WIDTH / enteredShare) : 0;
        tiles.begin(grid);
        Point start = search.start();
        try {
            Tile tile = tiles.at(start.x(), start.y());
            int place = tile.place(start.x(), start.y());
            double priority = goals.estimateFrom(start.x(), start.y());
            tile.costs[place] = 0;
            buckets.restart(priority);
            sorted.clear();
            sorted.push(priority, tile.firstNode + place);
            int goal = expandToGoal(search, goals);
            return goal == NO_GOAL ? Optional.empty() : Optional.of(route(start, goal));
        } finally {
            tiles.clear();
        }
    }

    long bytes() {
        return tiles.bytes() + buckets.bytes();
    }

    private int expandToGoal(Search search, Goals goals) {
        boolean traced = search.isTraced();
        do {
            while (buckets.hasCurrent() || !sorted.isEmpty()) {
                boolean inOrder = !buckets.hasCurrent();
                int node = inOrder ? sorted.pop() : buckets.pop();
                if (tiles.of(node).costs[node & (PLACES - 1)] >= 0 && visit(node, inOrder, search, goals, traced)) {
                    return node;
                }
            }
        } while (buckets.advance());
        return NO_GOAL;
    }

    /** Expands a cell or has it sorted first, and returns whether it is the goal. */
    private boolean visit(int node, boolean inOrder, Search search, Goals goals, boolean traced) {
        Tile tile = tiles.of(node);
        int place = node & (PLACES - 1);
        int x = tile.x(place);
        int y = tile.y(place);
        boolean goal = goals.contains(x, y);
        if (!inOrder && (goal || tile.ground[place] < unsortedFrom)) {
            sorted.push(tile.costs[place] + goals.estimateFrom(x, y), node);
            return false;
        }
        if (!goal) {
            search.countExpansion();
            if (traced) {
                int move = tile.moves[place];
                int back = tile.costs[place] == 0 ? 0 : 1;
                search.trace(x, y, x - (back * MoveTable.dx(move)), y - (back * MoveTable.dy(move)));
            }
            expand(tile, place, goals);
        }
        return goal;
    }

    private void expand(Tile tile, int place, Goals goals) {
        double[] costs = tile.costs;
        double[] ground = tile.ground;
        double leaving = leftShare * ground[place];
        double straightBase = costs[place] + leaving;
        double diagonalBase = costs[place] + (diagonal * leaving);
        double straight = enteredShare;
        double slanted = diagonal * enteredShare;
        costs[place] = SETTLED;
        // Which of the eight steps improve a cell is hard to predict, so it is worked out with no branch. The order is
        // that of the move table.
        int moves = isBelow(diagonalBase, slanted, tile, place - STRIDE + 1)
                | (isBelow(diagonalBase, slanted, tile, place + STRIDE + 1) << 1)
                | (isBelow(diagonalBase, slanted, tile, place + STRIDE - 1) << 2)
                | (isBelow(diagonalBase, slanted, tile, place - STRIDE - 1) << 3)
                | (isNotAbove(straightBase, straight, tile, place - STRIDE) << 4)
                | (isNotAbove(straightBase, straight, tile, place + STRIDE) << 5)
                | (isNotAbove(straightBase, straight, tile, place - 1) << 6)
                | (isNotAbove(straightBase, straight, tile, place + 1) << 7);
        for (moves &= allowedMoves; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int next = place + offsets[move];
            boolean isStraight = MoveTable.isStraight(move);
            double cost =
                    (isStraight ? straightBase : diagonalBase) + ((isStraight ? straight : slanted) * ground[next]);
            int across = MoveTable.dx(move);
            if (ground[place + across] + ground[next - across] < Double.POSITIVE_INFINITY
                    || cornerCutting.allows(
                            Double.isInfinite(ground[place + across]), Double.isInfinite(ground[next - across]))) {
                reach(tile, next, cost, move, goals);
            }
        }
        if (--tile.unsettled == 0) {
            tiles.finish(tile);
        }
    }

    /** Returns 1 if a step gives a cell a lower cost, and otherwise 0. */
    private static int isBelow(double base, double length, Tile tile, int place) {
        return (int) (Double.doubleToRawLongBits(base + (length * tile.ground[place]) - tile.costs[place]) >>> 63);
    }

    private static int isNotAbove(double base, double length, Tile tile, int place) {
        return (int) (~Double.doubleToRawLongBits(tile.costs[place] - (base + (length * tile.ground[place]))) >>> 63);
    }

    private void reach(Tile from, int next, double cost, int move, Goals goals) {
        int x = from.x(next);
        int y = from.y(next);
        Tile tile = from;
        int place = next;
        if (TerrainTiles.isOnRim(next)) {
            tile = tiles.beside(from, x, y);
            place = tile.place(x, y);
            double known = tile.costs[place];
            from.costs[next] = known < cost ? known : cost;
            if (known < cost || (known == cost && !MoveTable.isStraight(move))) {
                return;
            }
        }
        // Of two equal ways the straight step wins, or a route would weave where diagonals cost 1.
        tile.moves[place] = (byte) move;
        boolean tie = cost == tile.costs[place];
        tile.costs[place] = cost;
        double priority = cost + goals.estimateFrom(x, y);
        if (!buckets.isCurrent(priority)) {
            if (!tie) {
                buckets.push(priority, tile.firstNode + place);
            }
        } else if (tie) {
            sorted.promote(priority, tile.firstNode + place);
        } else {
            sorted.push(priority, tile.firstNode + place);
        }
    }

    private Route route(Point start, int goal) {
        RouteBuilder route = Route.builder();
        Tile tile = tiles.of(goal);
        int x = tile.x(goal & (PLACES - 1));
        int y = tile.y(goal & (PLACES - 1));
        while (x != start.x() || y != start.y()) {
            route.add(x, y);
            int move = tile.moves[tile.place(x, y)];
            x -= MoveTable.dx(move);
            y -= MoveTable.dy(move);
            tile = tiles.beside(tile, x, y);
        }
        return route.add(x, y).buildReversed();
    }
}
