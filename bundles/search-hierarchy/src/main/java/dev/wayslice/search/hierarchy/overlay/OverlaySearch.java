package dev.wayslice.search.hierarchy.overlay;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.Ints;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A* over the overlay, from the ring of the start's tile to that of a goal's. It serves one search after another. */
final class OverlaySearch {
    /** The scratch memory for each node of the overlay. */
    static final int BYTES_PER_NODE = 25;

    /** A gain of less than this share of a cost is rounding, for which no node is reopened. */
    private static final double NOISE = 1e-11;

    /** Nor does a gain count as rounding unless it is below this share of the cheapest step. */
    private static final double NOISE_OF_A_STEP = 1e-6;

    /** In place of a node: the start itself. */
    private static final int START = -1;

    private final Overlay overlay;
    private final Tiling tiling;
    private final EdgeLandmarks landmarks;
    private final CellSearch cells;
    private final NodeHeap open;
    private final Ints reached = new Ints();
    private final int[] aim;
    private final double mostNoise;

    // By node. An arrival is the ends of the arc that reached it.
    private final double[] costs;
    private final double[] bounds;
    private final int[] arrivals;
    private final boolean[] hasExit;

    private final Map<Integer, Exit> exits = new HashMap<>();

    /** The last leg of a route: from a node or the start, within the goal's tile. */
    private record Exit(int node, Point goal, double cost) {}

    OverlaySearch(Grid grid, Rules rules, Overlay overlay, EdgeLandmarks landmarks) {
        this.overlay = overlay;
        this.landmarks = landmarks;
        tiling = overlay.tiling;
        cells = new CellSearch(grid, rules, tiling);
        open = new NodeHeap(tiling.nodes);
        mostNoise = NOISE_OF_A_STEP * grid.cheapestCost();
        aim = new int[landmarks.count];
        costs = new double[tiling.nodes];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        bounds = new double[tiling.nodes];
        arrivals = new int[tiling.nodes];
        hasExit = new boolean[tiling.nodes];
    }

    Optional<Route> find(Search search) {
        forget();
        Point start = search.start();
        int tile = tiling.tileAt(start);
        search.countExpansion();
        if (search.isTraced()) {
            search.trace(start.x(), start.y(), start.x(), start.y());
        }
        cells.spread(tile, tiling.place(tile, start.x(), start.y()), false);
        double[] toRing = new double[tiling.ringSize];
        int region = 0;
        for (int index = 0; index < toRing.length; index++) {
            toRing[index] = cells.cost(tiling.ringPlaces[index]);
            if (toRing[index] < Double.POSITIVE_INFINITY) {
                region = landmarks.region(tiling.node(tile, index));
            }
        }
        Exit direct = new Exit(START, start, Double.POSITIVE_INFINITY);
        for (Point goal : search.goals()) {
            search.countExpansion();
            double cost = join(goal, start, region);
            direct = cost < direct.cost() ? new Exit(START, goal, cost) : direct;
        }
        for (int index = 0; index < toRing.length && !exits.isEmpty(); index++) {
            if (toRing[index] < Double.POSITIVE_INFINITY) {
                reach(tiling.node(tile, index), toRing[index], START);
            }
        }
        Exit best = bestExit(search, direct);
        return Double.isInfinite(best.cost()) ? Optional.empty() : Optional.of(route(start, best));
    }

    private void forget() {
        while (!reached.isEmpty()) {
            costs[reached.pop()] = Double.POSITIVE_INFINITY;
        }
        for (int node : exits.keySet()) {
            hasExit[node] = false;
        }
        exits.clear();
        open.clear();
        EdgeLandmarks.forget(aim);
    }

    /** Adds the exits to a goal from the start's region, and returns its cost from a start in the same tile. */
    private double join(Point goal, Point start, int region) {
        int tile = tiling.tileAt(goal);
        cells.spread(tile, tiling.place(tile, goal.x(), goal.y()), true);
        for (int index = 0; index < tiling.ringSize; index++) {
            int node = tiling.node(tile, index);
            double cost = cells.cost(tiling.ringPlaces[index]);
            if (cost < Double.POSITIVE_INFINITY && landmarks.region(node) == region) {
                exits.merge(node, new Exit(node, goal, cost), (old, now) -> now.cost() < old.cost() ? now : old);
                hasExit[node] = true;
                landmarks.aim(aim, node, cost);
            }
        }
        return tile == tiling.tileAt(start)
                ? cells.cost(tiling.place(tile, start.x(), start.y()))
                : Double.POSITIVE_INFINITY;
    }

    private Exit bestExit(Search search, Exit direct) {
        boolean traced = search.isTraced();
        Exit best = direct;
        double bestCost = direct.cost();
        while (!open.isEmpty() && open.lowestKey() < bestCost) {
            int node = open.pop();
            search.countExpansion();
            if (traced) {
                trace(search, node);
            }
            Exit exit = hasExit[node] ? exits.get(node) : null;
            if (exit != null && costs[node] + exit.cost() < bestCost) {
                best = exit;
                bestCost = costs[node] + exit.cost();
            }
            expand(node);
        }
        return best;
    }

    private void expand(int node) {
        double soFar = costs[node];
        double noise = Math.min(NOISE * soFar, mostNoise);
        for (long arc : overlay.arcs(node)) {
            int next = overlay.head(node, arc);
            double cost = soFar + overlay.cost(arc);
            if (cost + noise < costs[next]) {
                reach(next, cost, overlay.ends(arc));
            }
        }
    }

    private void reach(int node, double cost, int arrival) {
        if (Double.isInfinite(costs[node])) {
            reached.add(node);
            bounds[node] = landmarks.bound(node, aim);
        }
        costs[node] = cost;
        arrivals[node] = arrival;
        open.offer(node, cost + bounds[node]);
    }

    private int parent(int node) {
        return arrivals[node] == START ? START : overlay.tail(node, arrivals[node]);
    }

    private void trace(Search search, int node) {
        Point from = cell(parent(node), search.start());
        search.trace(tiling.x(node), tiling.y(node), from.x(), from.y());
    }

    private Point cell(int node, Point start) {
        return node == START ? start : new Point(tiling.x(node), tiling.y(node));
    }

    private Route route(Point start, Exit exit) {
        Point to = exit.goal();
        RouteBuilder route = Route.builder().add(to.x(), to.y());
        int tile = tiling.tileAt(to);
        for (int node = exit.node(); ; node = parent(node)) {
            Point from = cell(node, start);
            cells.draw(tile, tiling.place(tile, from.x(), from.y()), tiling.place(tile, to.x(), to.y()), route);
            if (node == START) {
                return route.buildReversed();
            }
            to = from;
            tile = arrivals[node] == START ? tiling.tileAt(start) : overlay.tile(node, arrivals[node]);
        }
    }
}
