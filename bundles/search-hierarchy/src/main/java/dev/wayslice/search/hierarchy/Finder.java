package dev.wayslice.search.hierarchy;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.Ints;
import java.util.List;
import java.util.Optional;

/**
 * Answers one query at a time: joins the ends to the graph, climbs from both, meets below the core or crosses it, and
 * draws the arcs. After a query that was stopped half way it must not be used again.
 */
final class Finder {
    private static final int NONE = -1;

    private final Ground ground;
    private final Hierarchy hierarchy;
    private final Core.Crossing crossing;
    private final Climb fromStart;
    private final Climb fromGoal;
    private final Joined startNodes = new Joined();
    private final Joined goalNodes = new Joined();
    private final boolean[] joinedToStart;
    private final Ints top = new Ints();
    private final Ints ascent = new Ints();
    private final RouteBuilder route = Route.builder();

    // The best route that needs no arc: it bends at one cell, which is its goal if it is direct.
    private double simpleCost;
    private int simpleGoal;
    private int bendX;
    private int bendY;

    Finder(Ground ground, Hierarchy hierarchy, Core core) {
        this.ground = ground;
        this.hierarchy = hierarchy;
        crossing = core.newCrossing();
        fromStart = new Climb(hierarchy, core.start(), hierarchy.forward, hierarchy.backward);
        fromGoal = new Climb(hierarchy, core.start(), hierarchy.backward, hierarchy.forward);
        joinedToStart = new boolean[hierarchy.size];
    }

    /** Returns the memory of one finder, without its crossing. */
    static long bytes(Hierarchy hierarchy) {
        return 34L * hierarchy.size;
    }

    Optional<Route> find(Search search) {
        Point start = search.start();
        List<Point> goals = search.goals();
        simpleCost = Distances.FAR;
        simpleGoal = NONE;
        for (int goal = 0; goal < goals.size(); goal++) {
            if (ground.isDirect(start, goals.get(goal))) {
                offerSimple(start, goal, goals.get(goal).x(), goals.get(goal).y(), 0);
            }
        }
        route.reset().add(start.x(), start.y());
        if ((simpleGoal == NONE || goals.size() > 1) && join(start, goals, search) && connect(search)) {
            draw(start, goals);
        } else if (simpleGoal != NONE) {
            drawSimple(start, goals.get(simpleGoal), search);
        } else {
            return Optional.empty();
        }
        return Optional.of(route.build());
    }

    private void offerSimple(Point start, int goal, int x, int y, double rest) {
        double cost = ground.cost(start, x, y) + rest;
        if (cost < simpleCost) {
            simpleCost = cost;
            simpleGoal = goal;
            bendX = x;
            bendY = y;
        }
    }

    /** Seeds both climbs, unless no goal shares a region with the start. */
    private boolean join(Point start, List<Point> goals, Search search) {
        fromStart.clear();
        fromGoal.clear();
        startNodes.clear();
        ground.join(start, startNodes);
        markStartNodes(true);
        boolean reachable = false;
        for (int goal = 0; goal < goals.size() && startNodes.size() > 0; goal++) {
            if (goal > 0) {
                search.checkpoint();
            }
            goalNodes.clear();
            ground.join(goals.get(goal), goalNodes);
            if (goalNodes.size() > 0 && region(goalNodes) == region(startNodes)) {
                offerSharedNodes(start, goal, goals.get(goal));
                seed(fromGoal, goalNodes, goals.get(goal), goal);
                reachable = true;
            }
        }
        markStartNodes(false);
        if (reachable) {
            seed(fromStart, startNodes, start, 0);
        }
        return reachable;
    }

    private void markStartNodes(boolean joined) {
        for (int i = 0; i < startNodes.size(); i++) {
            joinedToStart[startNodes.get(i)] = joined;
        }
    }

    private int region(Joined joined) {
        return hierarchy.region(hierarchy.number(joined.get(0)));
    }

    private void offerSharedNodes(Point start, int goal, Point end) {
        for (int i = 0; i < goalNodes.size(); i++) {
            int node = goalNodes.get(i);
            if (joinedToStart[node]) {
                offerSimple(
                        start, goal, ground.x(node), ground.y(node), ground.cost(end, ground.x(node), ground.y(node)));
            }
        }
    }

    private void seed(Climb climb, Joined joined, Point end, int index) {
        for (int i = 0; i < joined.leadingSize(); i++) {
            int node = hierarchy.number(joined.leading(i));
            climb.seed(node, ground.cost(end, hierarchy.x(node), hierarchy.y(node)), index, joined.onward(i));
        }
    }

    /** Returns whether arcs give a better route than the simple one, and leaves its part between the climbs in top. */
    private boolean connect(Search search) {
        fromStart.run(search);
        fromGoal.run(search);
        if (search.isTraced()) {
            fromStart.trace(List.of(search.start()), search);
            fromGoal.trace(search.goals(), search);
        }
        double best = simpleCost;
        int meeting = NONE;
        for (int i = 0; i < fromGoal.entranceStart(); i++) {
            int node = fromGoal.reached(i);
            double cost = fromStart.distance(node) + fromGoal.distance(node);
            if (cost < best) {
                best = cost;
                meeting = node;
            }
        }
        top.clear();
        if (fromStart.hasEntrance() && fromGoal.hasEntrance()) {
            crossing.find(fromStart, fromGoal, best, search, top);
        }
        if (top.isEmpty() && meeting != NONE) {
            top.add(meeting);
        }
        return !top.isEmpty();
    }

    private void draw(Point start, List<Point> goals) {
        int node = top.get(0);
        while (fromStart.parent(node) >= 0) {
            ascent.add(node);
            node = fromStart.parent(node);
        }
        ground.draw(start.x(), start.y(), hierarchy.x(node), hierarchy.y(node), route);
        while (!ascent.isEmpty()) {
            int next = ascent.pop();
            hierarchy.draw(fromStart.path(next), node, route);
            node = next;
        }
        for (int at = 1; at < top.size(); at += 2) {
            hierarchy.draw(top.get(at), node, route);
            node = top.get(at + 1);
        }
        while (fromGoal.parent(node) >= 0) {
            hierarchy.draw(Paths.reversed(fromGoal.path(node)), node, route);
            node = fromGoal.parent(node);
        }
        Point goal = goals.get(~fromGoal.parent(node));
        ground.draw(hierarchy.x(node), hierarchy.y(node), goal.x(), goal.y(), route);
    }

    private void drawSimple(Point start, Point goal, Search search) {
        search.countExpansion();
        if (search.isTraced()) {
            search.trace(start.x(), start.y(), start.x(), start.y());
            search.trace(bendX, bendY, start.x(), start.y());
        }
        ground.draw(start.x(), start.y(), bendX, bendY, route);
        ground.draw(bendX, bendY, goal.x(), goal.y(), route);
    }
}
