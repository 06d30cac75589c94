package dev.wayslice.engine.links;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.MinHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's algorithm over the cells, with each link as one more step. Its time does not grow with the number of
 * links, so it answers where a {@link LinkGraphSearch} would take too many searches.
 */
public final class LinkCellSearch {
    private static final int PAGE = 1 << 10;

    private final List<Link> links;
    private final Grid grid;
    private final Rules rules;
    private final Search search;
    private final Direction[] moves;
    private final Map<Integer, List<Integer>> leaving = new HashMap<>();
    private final MinHeap open = new MinHeap();

    // By cell, in pages that are made on first use. A parent below 0 is the complement of a link's number.
    private final double[][] costs;
    private final int[][] parents;

    public LinkCellSearch(List<Link> links, Workload workload, Search search) {
        this.links = links;
        this.search = search;
        grid = workload.grid();
        rules = workload.rules();
        moves = rules.moves().toArray(new Direction[0]);
        costs = new double[grid.width() * grid.height() / PAGE + 1][];
        parents = new int[costs.length][];
        for (int link = 0; link < links.size(); link++) {
            leaving.computeIfAbsent(cell(links.get(link).from()), cell -> new ArrayList<>())
                    .add(link);
        }
    }

    /** Returns a shortest route to the nearest goal, or null if there is none. Call it once. */
    public @Nullable LinkedRoute find(Point from, List<Point> goals) {
        Set<Integer> ends = new HashSet<>();
        goals.forEach(goal -> ends.add(cell(goal)));
        reach(cell(from), 0, cell(from));
        while (!open.isEmpty()) {
            double cost = open.lowestCost();
            int cell = open.pop();
            if (ends.contains(cell)) {
                return route(cell(from), cell);
            }
            if (cost == costs[cell / PAGE][cell % PAGE]) {
                expand(cell, cost);
            }
        }
        return null;
    }

    private void expand(int cell, double cost) {
        int x = cell % grid.width();
        int y = cell / grid.width();
        search.countExpansion();
        if (search.isTraced()) {
            int parent = parent(cell) < 0 ? cell : parent(cell);
            search.trace(x, y, parent % grid.width(), parent / grid.width());
        }
        for (Direction move : moves) {
            if (rules.allows(grid, x, y, move)) {
                reach(cell + move.dy() * grid.width() + move.dx(), cost + rules.cost(grid, x, y, move), cell);
            }
        }
        for (int link : leaving.getOrDefault(cell, List.of())) {
            reach(cell(links.get(link).to()), cost + links.get(link).cost(), ~link);
        }
    }

    private void reach(int cell, double cost, int parent) {
        int page = cell / PAGE;
        if (costs[page] == null) {
            costs[page] = new double[PAGE];
            parents[page] = new int[PAGE];
            Arrays.fill(costs[page], Double.POSITIVE_INFINITY);
        }
        if (cost < costs[page][cell % PAGE]) {
            costs[page][cell % PAGE] = cost;
            parents[page][cell % PAGE] = parent;
            open.push(cost, cell);
        }
    }

    private LinkedRoute route(int start, int end) {
        List<Route> parts = new ArrayList<>();
        List<Link> jumps = new ArrayList<>();
        RouteBuilder part = Route.builder();
        int cell = end;
        while (cell != start) {
            part.add(cell % grid.width(), cell / grid.width());
            cell = parent(cell);
            if (cell < 0) {
                parts.add(part.buildReversed());
                part.reset();
                jumps.add(links.get(~cell));
                cell = cell(links.get(~cell).from());
            }
        }
        parts.add(part.add(start % grid.width(), start / grid.width()).buildReversed());
        Collections.reverse(parts);
        Collections.reverse(jumps);
        return new LinkedRoute(parts, jumps);
    }

    private int parent(int cell) {
        return parents[cell / PAGE][cell % PAGE];
    }

    private int cell(Point point) {
        return point.y() * grid.width() + point.x();
    }
}
