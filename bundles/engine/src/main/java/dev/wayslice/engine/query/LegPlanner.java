package dev.wayslice.engine.query;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.Status;
import dev.wayslice.engine.geometry.Centring;
import dev.wayslice.engine.geometry.ClosestCells;
import dev.wayslice.engine.geometry.Reachability;
import dev.wayslice.engine.geometry.RouteCheck;
import dev.wayslice.engine.store.PreparedIndex;
import dev.wayslice.engine.store.PreparedMap;
import dev.wayslice.grid.Regions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers one query with one index: a search for each leg from stop to stop, and what follows if one finds nothing. */
final class LegPlanner {
    /** Costs that differ by less than this share are equal; the difference is rounding. */
    private static final double RELATIVE_TOLERANCE = 1e-12;

    private final Query query;
    private final PreparedMap map;
    private final PreparedIndex index;
    private final QueryWorkload workload;
    private final Notes notes;
    private @Nullable Centring centring;

    LegPlanner(Query query, PreparedMap map, PreparedIndex index, QueryWorkload workload, Notes notes) {
        this.query = query;
        this.map = map;
        this.index = index;
        this.workload = workload;
        this.notes = notes;
    }

    Result.Builder plan(Endpoints ends) {
        RouteBuilder earlierLegs = ends.stops().isEmpty() ? null : routeBuilder();
        Point at = ends.start();
        for (int i = 0; earlierLegs != null && i < ends.stops().size(); i++) {
            List<Point> stop = List.of(ends.stops().get(i));
            Route leg = search(at, stop);
            if (leg == null) {
                return noPath(ends, at, i == 0, stop.get(0), "stop");
            }
            earlierLegs.add(shaped(leg));
            at = leg.end();
        }
        Route leg = search(at, ends.goals());
        if (leg != null) {
            return found(Status.FOUND, ends, leg.end(), earlierLegs, leg);
        }
        if (query.isNearest()) {
            return comeNear(ends, at, earlierLegs);
        }
        return noPath(ends, at, earlierLegs == null, ends.goals().get(0), "goal");
    }

    private Result.Builder found(
            Status status, Endpoints ends, Point goal, @Nullable RouteBuilder earlier, Route lastLeg) {
        Route route =
                earlier == null ? shaped(lastLeg) : earlier.add(shaped(lastLeg)).build();
        boolean exact = index.isExact()
                && query.weight() == 1
                && !query.isCentred()
                && (QueryOptions.isAuto(query.heuristic())
                        || workload.estimate().isAdmissible(map.rules()));
        return result(status, ends, goal)
                .route(route, route.cost(query.grid(), map.rules()))
                .exact(exact);
    }

    private Result.Builder comeNear(Endpoints ends, Point from, @Nullable RouteBuilder earlierLegs) {
        Grid grid = map.grid();
        workload.limitStep(SearchMeter.NO_LIMIT);
        ClosestCells.CellTest reachable = Reachability.from(from, grid, map.rules(), map.regions(workload), workload);
        ClosestCells closest = new ClosestCells(grid, reachable, Double.POSITIVE_INFINITY);
        Point goal = ends.goals().get(0);
        for (Point target : ends.goals()) {
            goal = closest.lookAround(target, workload) ? target : goal;
        }
        Route best = null;
        for (Point cell : closest.cells()) {
            Route leg = search(from, List.of(cell));
            if (leg != null && (best == null || isBetter(leg, best))) {
                best = leg;
            }
        }
        if (best == null) {
            throw missed(from, closest.cells().get(0));
        }
        notes.add("the goal ", goal, " cannot be reached; ", best.end(), " is the closest cell that can");
        return found(Status.PARTIAL, ends, goal, earlierLegs, best);
    }

    private boolean isBetter(Route route, Route other) {
        double otherCost = other.cost(query.grid(), map.rules());
        double saving = otherCost - route.cost(query.grid(), map.rules());
        double tolerance = RELATIVE_TOLERANCE * otherCost;
        return saving > tolerance || (saving >= -tolerance && route.turns() < other.turns());
    }

    private Result.Builder noPath(Endpoints ends, Point from, boolean fromStart, Point target, String targetRole) {
        Regions regions = map.regionsIfTheyFit(workload);
        Message origin = Message.of(fromStart ? "the start " : "the stop ", from);
        Message destination = Message.of("the " + targetRole + " ", target);
        if (regions == null || regions.joins(from, target)) {
            notes.add("the allowed moves do not lead from ", origin, " to ", destination);
        } else {
            int cells = Math.min(regions.cellsAround(from), regions.cellsAround(target));
            boolean originSmaller = regions.cellsAround(from) < regions.cellsAround(target);
            notes.add(
                    originSmaller ? origin : destination,
                    " is shut in, in an area of " + cells + (cells == 1 ? " cell" : " cells"),
                    query.clearance() > 0 ? " at this clearance" : "",
                    query.grid().hasFence() ? Message.of("; ", Option.OUTSIDE, " lets a route go round the maze") : "");
        }
        return result(Status.NO_PATH, ends, ends.goals().get(0)).exact(true);
    }

    private Result.Builder result(Status status, Endpoints ends, Point goal) {
        return Result.builder(status, index.strategy().name(), ends.start(), goal)
                .details(index.details());
    }

    /** Returns the strategy's route to the nearest target, checked unless it is trusted, or null if there is none. */
    private @Nullable Route search(Point from, List<Point> targets) {
        if (targets.contains(from)) {
            return routeBuilder().add(from.x(), from.y()).build();
        }
        List<Point> goals = withinReach(from, targets);
        if (goals.isEmpty()) {
            return null;
        }
        workload.checkpoint();
        workload.setEnds(from, goals);
        Route route = index.find(workload).orElse(null);
        if (route == null) {
            // A strategy that has swallowed a stop must not turn it into "no path".
            workload.checkpoint();
            workload.limitStep(SearchMeter.NO_LIMIT);
            boolean regionsKnown = map.regionsIfTheyFit(workload) != null;
            List<Point> reachable = withinReach(from, goals);
            if (regionsKnown && Reachability.followsRegions(map.rules()) && !reachable.isEmpty()) {
                throw missed(from, reachable.get(0));
            }
        } else if (query.isChecked() || !index.strategy().isBuiltIn()) {
            Optional<String> flaw = route.isAnyAngle() && !query.isAnyAngle()
                    ? Optional.of("has legs at any angle, which was not asked for")
                    : RouteCheck.flaw(route, map.grid(), map.rules(), from, goals);
            if (flaw.isPresent()) {
                throw index.strategy().blame("returned a route that is not legal: it " + flaw.get());
            }
        }
        return route;
    }

    private RuntimeException missed(Point from, Point goal) {
        return index.strategy().blame("found no route from " + from + " to " + goal + ", though there is one");
    }

    /** Returns the targets that are floor and not known to lie in another region, each once. */
    private List<Point> withinReach(Point from, List<Point> targets) {
        if (targets.size() == 1) {
            return isWithinReach(from, targets.get(0)) ? targets : List.of();
        }
        List<Point> goals = new ArrayList<>();
        for (Point target : new LinkedHashSet<>(targets)) {
            if (isWithinReach(from, target)) {
                goals.add(target);
            }
        }
        return List.copyOf(goals);
    }

    private boolean isWithinReach(Point from, Point target) {
        Regions regions = map.regionsIfPrepared();
        return !map.grid().isWall(target.x(), target.y()) && (regions == null || regions.joins(from, target));
    }

    private Route shaped(Route leg) {
        if (!query.isCentred()) {
            return leg;
        }
        // No other strategy would make centring faster.
        workload.limitStep(SearchMeter.NO_LIMIT);
        if (centring == null) {
            centring = new Centring(map.grid(), map.rules(), workload);
        }
        return centring.centre(leg);
    }

    private RouteBuilder routeBuilder() {
        return query.isAnyAngle() ? Route.anyAngleBuilder() : Route.builder();
    }
}
