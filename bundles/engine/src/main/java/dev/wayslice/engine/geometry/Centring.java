package dev.wayslice.engine.geometry;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Ints;
import dev.wayslice.grid.MinHeap;
import java.util.Arrays;

/**
 * Moves a route to the middle of its corridors. The route is widened into a band that never closes round a wall, so any
 * route within the band passes each wall on the same side. The band is then searched with the middle lines made cheap.
 */
public final class Centring {
    private static final long MOST_CELLS = 500_000_000;

    /** Leaving the middle costs at least this many times as much: enough that cutting a right angle never pays. */
    private static final double OFF_MIDDLE = 4;

    private final Grid grid;
    private final Rules rules;
    private final Workload workload;
    private final WallDistances depths;

    /** The eight neighbours, clockwise from north. */
    private final int[] around = new int[8];

    /** The cells of the band, in the order that they joined it. */
    private final Ints band = new Ints();

    /** For each cell, 1 + its place in the band, or 0. */
    private final int[] places;

    public Centring(Grid grid, Rules rules, Workload workload) {
        if ((grid.width() + 4L) * (grid.height() + 4L) > MOST_CELLS) {
            throw new RefusedException(Message.of(
                    "The map is over the limit of ", MOST_CELLS, " cells for ", Option.CENTRED, "; drop it."));
        }
        this.grid = grid;
        this.rules = rules;
        this.workload = workload;
        this.depths = new WallDistances(grid, workload);
        this.places = new int[depths.cells()];
        int at = 0;
        for (Direction move : Direction.values()) {
            around[at++] = move.dy() * depths.stride + move.dx();
        }
    }

    public Route centre(Route route) {
        route.forEachCell((x, y) -> join(depths.cell(x, y)));
        widen();
        Route centred = search(route.start(), route.end());
        while (!band.isEmpty()) {
            places[band.pop()] = 0;
        }
        return centred;
    }

    private void join(int cell) {
        if (places[cell] == 0) {
            band.add(cell);
            places[cell] = band.size();
        }
    }

    /** Grows the band a layer at a time. A middle is no farther from the route than it is deep; this allows twice that. */
    private void widen() {
        int next = 0;
        for (int layer = 1; next < band.size(); layer++) {
            for (int layerEnd = band.size(); next < layerEnd; next++) {
                heedLimits(next);
                for (int step : around) {
                    int cell = band.get(next) + step;
                    if (places[cell] == 0 && layer <= 2 * depths.of(cell) && touchesBandOnce(cell)) {
                        join(cell);
                    }
                }
            }
        }
    }

    /** Returns whether the cell's neighbours in the band form one piece, so that adding it closes no loop. */
    private boolean touchesBandOnce(int cell) {
        int pieces = 0;
        for (int side = 0; side < 8; side += 2) {
            boolean follows = places[cell + around[side + 1]] != 0 || places[cell + around[(side + 2) % 8]] != 0;
            pieces += places[cell + around[side]] == 0 && follows ? 1 : 0;
        }
        return pieces <= 1;
    }

    private Route search(Point start, Point end) {
        double[] costs = new double[band.size()];
        Arrays.fill(costs, 1, costs.length, Double.POSITIVE_INFINITY);
        int[] parents = new int[band.size()];
        int goal = places[depths.cell(end.x(), end.y())] - 1;
        Direction[] moves = rules.moves().toArray(new Direction[0]);
        MinHeap open = new MinHeap();
        open.push(0, 0);
        for (int visited = 0; open.lowestCost() < costs[goal]; visited++) {
            heedLimits(visited);
            double cost = open.lowestCost();
            int place = open.pop();
            int x = depths.x(band.get(place));
            int y = depths.y(band.get(place));
            for (int i = 0; i < moves.length && cost == costs[place]; i++) {
                int next = places[depths.cell(x + moves[i].dx(), y + moves[i].dy())] - 1;
                if (next >= 0 && rules.allows(grid, x, y, moves[i])) {
                    double nextCost = cost + stepCost(band.get(next), moves[i]);
                    if (nextCost < costs[next]) {
                        costs[next] = nextCost;
                        parents[next] = place;
                        open.push(nextCost, next);
                    }
                }
            }
        }
        RouteBuilder centred = Route.builder();
        for (int place = goal; place != 0; place = parents[place]) {
            centred.add(depths.x(band.get(place)), depths.y(band.get(place)));
        }
        return centred.add(start.x(), start.y()).buildReversed();
    }

    private double stepCost(int cell, Direction move) {
        double offMiddle = depths.isMiddle(cell) ? 1 : OFF_MIDDLE * (1 + 2.0 / depths.of(cell));
        return offMiddle * (move.isDiagonal() ? Math.sqrt(2) : 1) * grid.cost(depths.x(cell), depths.y(cell));
    }

    private void heedLimits(int count) {
        if (count % 4096 == 0) {
            workload.checkpoint();
        }
    }
}
