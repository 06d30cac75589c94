package dev.wayslice.engine.query;

import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.engine.geometry.Reachability;
import dev.wayslice.engine.geometry.RouteCheck;
import dev.wayslice.engine.store.PreparedIndex;
import dev.wayslice.engine.store.PreparedMap;
import dev.wayslice.grid.Connectivity;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks one index for routes over the ground, and holds it to what the engine knows. */
final class LegSearch {
    private final Query query;
    private final PreparedMap map;
    private final PreparedIndex index;
    private final QueryWorkload workload;

    LegSearch(Query query, PreparedMap map, PreparedIndex index, QueryWorkload workload) {
        this.query = query;
        this.map = map;
        this.index = index;
        this.workload = workload;
    }

    /** Returns the strategy's route to the nearest target, checked unless it is trusted, or null if there is none. */
    @Nullable
    Route route(Point from, List<Point> targets) {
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

    RuntimeException missed(Point from, Point goal) {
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
        Connectivity regions = map.regionsIfPrepared(workload);
        return !map.grid().isWall(target.x(), target.y()) && (regions == null || regions.joins(from, target));
    }

    RouteBuilder routeBuilder() {
        return query.isAnyAngle() ? Route.anyAngleBuilder() : Route.builder();
    }
}
