package dev.wayslice.engine.links;

import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.MinHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A* over the small graph whose nodes are the start, the cells where links land, and the goal. An edge is a route over
 * the ground and then a link. It is queued at its cost over open ground, and a strategy is asked for its true cost only
 * when its turn comes, so most edges are never searched.
 */
public final class LinkGraphSearch {
    /** The most links: the work of one search grows with their square. */
    public static final int MOST_LINKS = 2048;

    /** Keeps a bound below the true cost whatever the rounding. */
    private static final double BELOW = 1 - 1e-12;

    private static final double FAR = Double.POSITIVE_INFINITY;

    private final List<Link> links;
    private final Point from;
    private final List<Point> goals;
    private final Workload workload;
    private final LegFinder ground;
    private final LinkCosts known;
    private final Estimate overOpenGround;

    // Node n is where link n lands; these two follow.
    private final int start;
    private final int goal;

    private final double[] costs;
    private final int[] parents;

    /** The routes of the edges that were searched; null where there is none. */
    private final Map<Integer, @Nullable Route> searched = new HashMap<>();

    /** Edges that wait: as they are while their cost is a bound, and complemented once it is true. */
    private final MinHeap open = new MinHeap();

    private boolean finished;

    /**
     * Starts a search.
     *
     * @param exact whether the ground's routes are shortest grid routes, whose costs other queries can use
     */
    public LinkGraphSearch(
            List<Link> links, Point from, List<Point> goals, Workload workload, LegFinder ground, boolean exact) {
        this.links = links;
        this.from = from;
        this.goals = goals;
        this.workload = workload;
        this.ground = ground;
        known = exact ? LinkCosts.of(links, workload) : LinkCosts.NONE;
        overOpenGround = workload.options().contains(SearchOption.ANY_ANGLE)
                ? Estimate.of(0, 0, 1)
                : Estimate.tightest(workload.rules());
        start = links.size();
        goal = start + 1;
        costs = new double[goal + 1];
        parents = new int[goal + 1];
        Arrays.fill(costs, FAR);
    }

    /**
     * Returns a shortest route, or null if there is none or if it needs another search of the ground when the time is up,
     * which {@link #isFinished} tells.
     */
    public @Nullable LinkedRoute find(long mostNanos) {
        long began = System.nanoTime();
        double[] onward = boundsToGoal();
        settle(start, start, 0, onward);
        while (!open.isEmpty()) {
            int entry = open.pop();
            int edge = entry < 0 ? ~entry : entry;
            int tail = edge / costs.length;
            int head = edge % costs.length;
            if (costs[head] == FAR) {
                if (entry >= 0 && Double.isNaN(known.get(tail, head)) && System.nanoTime() - began >= mostNanos) {
                    return null;
                }
                double cost = costs[tail] + trueCost(tail, head) + jumpCost(head);
                if (entry >= 0) {
                    push(cost + onward[head], ~edge);
                } else if (head == goal) {
                    parents[goal] = tail;
                    return route();
                } else {
                    settle(head, tail, cost, onward);
                }
            }
        }
        finished = true;
        return null;
    }

    /** Returns whether a search that found nothing tried every edge. */
    public boolean isFinished() {
        return finished;
    }

    private void settle(int node, int parent, double cost, double[] onward) {
        workload.checkpoint();
        costs[node] = cost;
        parents[node] = parent;
        for (int head = 0; head <= goal; head++) {
            if (costs[head] == FAR) {
                push(cost + bound(node, head) + onward[head], edge(node, head));
            }
        }
    }

    private void push(double priority, int entry) {
        if (priority < FAR) {
            open.push(priority, entry);
        }
    }

    /** Dijkstra's algorithm back from the goal over the edges' bounds, as far as the start. */
    private double[] boundsToGoal() {
        double[] onward = new double[costs.length];
        boolean[] done = new boolean[costs.length];
        Arrays.fill(onward, 0, goal, FAR);
        for (int head = goal; head != start; ) {
            workload.checkpoint();
            done[head] = true;
            int nearest = start;
            for (int tail = start; tail >= 0; tail--) {
                if (!done[tail]) {
                    onward[tail] = Math.min(onward[tail], bound(tail, head) + onward[head]);
                    nearest = onward[tail] < onward[nearest] ? tail : nearest;
                }
            }
            head = nearest;
        }
        // What is left is at least as far as the start, but may be nearer than it seems so far.
        for (int node = 0; node < start; node++) {
            onward[node] = Math.min(onward[node], onward[start]);
        }
        return onward;
    }

    /** Returns at most what an edge costs. */
    private double bound(int tail, int head) {
        double cost = known.get(tail, head);
        if (Double.isNaN(cost)) {
            Point cell = cellOf(tail);
            double distance =
                    head == goal ? FAR : distance(cell, links.get(head).from());
            for (int i = 0; head == goal && i < goals.size(); i++) {
                distance = Math.min(distance, distance(cell, goals.get(i)));
            }
            cost = BELOW * distance * workload.grid().cheapestCost();
        }
        return cost + jumpCost(head);
    }

    private double distance(Point one, Point other) {
        return overOpenGround.between(one.x(), one.y(), other.x(), other.y());
    }

    private double trueCost(int tail, int head) {
        double cost = known.get(tail, head);
        if (Double.isNaN(cost)) {
            Route part = part(tail, head);
            cost = part == null ? FAR : part.cost(workload.grid(), workload.rules());
            known.set(tail, head, cost);
        }
        return cost;
    }

    private @Nullable Route part(int tail, int head) {
        int edge = edge(tail, head);
        if (!searched.containsKey(edge)) {
            searched.put(
                    edge,
                    ground.route(
                            cellOf(tail),
                            head == goal ? goals : List.of(links.get(head).from())));
        }
        return searched.get(edge);
    }

    private int edge(int tail, int head) {
        return tail * costs.length + head;
    }

    private Point cellOf(int node) {
        return node == start ? from : links.get(node).to();
    }

    private double jumpCost(int head) {
        return head == goal ? 0 : links.get(head).cost();
    }

    private LinkedRoute route() {
        List<Route> parts = new ArrayList<>();
        List<Link> jumps = new ArrayList<>();
        for (int node = goal; node != start; node = parents[node]) {
            parts.add(Objects.requireNonNull(part(parents[node], node)));
            if (node != goal) {
                jumps.add(links.get(node));
            }
        }
        Collections.reverse(parts);
        Collections.reverse(jumps);
        return new LinkedRoute(parts, jumps);
    }

    /** Finds routes that take no link. */
    public interface LegFinder {
        /** Returns a route to the nearest target, or null if there is none. */
        @Nullable
        Route route(Point from, List<Point> targets);
    }
}
