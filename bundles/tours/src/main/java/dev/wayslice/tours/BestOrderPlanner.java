package dev.wayslice.tours;

import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Status;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.api.tour.TourPlanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Puts stops in order by a matrix of their costs, and has the pathfinder join them. */
@Component(service = TourPlanner.class)
public final class BestOrderPlanner implements TourPlanner {
    /** The options that decide what a leg costs. */
    private static final Set<Option> OF_COSTS = EnumSet.of(
            Option.LINKS,
            Option.INFLATION,
            Option.SNAP,
            Option.CLEARANCE,
            Option.MOVES,
            Option.CORNER_CUTTING,
            Option.DIAGONAL,
            Option.STEP_COST);

    private static final Set<Option> OF_ROUTE = EnumSet.of(
            Option.FROM,
            Option.TO,
            Option.SEVERAL_GOALS,
            Option.VIA,
            Option.STRATEGY,
            Option.HEURISTIC,
            Option.WEIGHT,
            Option.CENTRED,
            Option.ANY_ANGLE,
            Option.TRACED,
            Option.CHECKED);

    /** The share of the progress that is the matrix's. */
    private static final double MATRIX_SHARE = 0.5;

    private final Pathfinder pathfinder;
    private final MatrixPlanner matrices;

    /** For the plain class path. */
    public BestOrderPlanner() {
        this(Pathfinder.create(), MatrixPlanner.create());
    }

    @Activate
    public BestOrderPlanner(@Reference Pathfinder pathfinder, @Reference MatrixPlanner matrices) {
        this.pathfinder = pathfinder;
        this.matrices = matrices;
    }

    @Override
    public Result plan(Query query, Progress progress) {
        Set<Option> accepted = EnumSet.copyOf(OF_ROUTE);
        accepted.addAll(OF_COSTS);
        query.checkOptions(accepted, "The best order of stops");
        if (query.stops().size() > MAX_STOPS) {
            throw new RefusedException("There are " + query.stops().size() + " stops, over the limit of " + MAX_STOPS
                    + " for the best order; split them into several routes.");
        }
        long began = System.nanoTime();
        // With no budget this searches nothing, but settles the ends and refuses what the route would be refused for.
        Result checked = pathfinder.find(query.withTraced(false).withBudget(0));
        try {
            return plan(query, checked, progress, began);
        } catch (CancellationException cancelled) {
            return Result.builder(Status.CANCELLED, checked.strategy(), checked.start(), checked.goal())
                    .notes(query.grid().reading(), List.of())
                    .build();
        }
    }

    private Result plan(Query query, Result checked, Progress progress, long began) {
        List<Point> points = new ArrayList<>(List.of(checked.start()));
        points.addAll(query.stops());
        List<Point> targets = new ArrayList<>(query.stops());
        targets.addAll(query.goals().isEmpty() ? query.grid().goals() : query.goals());
        StopCosts costs = new StopCosts(
                matrices.matrix(costTemplate(query), points, targets, done -> progress.report(MATRIX_SHARE * done)));
        Optional<Message> obstacle = costs.obstacle();
        if (obstacle.isPresent()) {
            return Result.builder(Status.NO_PATH, checked.strategy(), checked.start(), checked.goal())
                    .exact(true)
                    .stops(costs.stops())
                    .nanos(System.nanoTime() - began, 0)
                    .notes(query.grid().reading(), List.of(obstacle.get()))
                    .build();
        }
        boolean proven = query.stops().size() <= HeldKarp.MOST_STOPS;
        int[] tour = proven
                ? HeldKarp.tour(costs.table())
                : new IteratedLocalSearch(costs.table())
                        .improve(
                                costs.feasibleTour(),
                                done -> progress.report(MATRIX_SHARE + (1 - MATRIX_SHARE) * done));
        List<Integer> order =
                Arrays.stream(tour).skip(1).map(node -> node - 1).boxed().toList();
        long ordering = System.nanoTime() - began;
        Result route =
                pathfinder.find(query.via(order.stream().map(query.stops()::get).toList()));
        return withOrder(query, route, order, proven, ordering);
    }

    private static Query costTemplate(Query query) {
        Query template = Query.on(query.grid())
                .withRules(query.rules())
                .withLinks(query.links())
                .withClearance(query.clearance());
        template = query.inflation().isPresent()
                ? template.withInflation(query.inflation().get())
                : template;
        return query.snap().isPresent() ? template.withSnap(query.snap().getAsDouble()) : template;
    }

    private static Result withOrder(Query query, Result route, List<Integer> order, boolean proven, long nanos) {
        List<Message> notes = new ArrayList<>(route.queryNotes());
        if (!proven) {
            notes.add(Message.of(
                    "with over ", HeldKarp.MOST_STOPS, " stops the order is the best found, and not proven"));
        }
        if (query.isAnyAngle()) {
            notes.add(Message.of("the order was chosen by the costs of grid routes, and not of legs at any angle"));
        }
        Result.Builder result = Result.builder(route.status(), route.strategy(), route.start(), route.goal())
                .stops(route.stops())
                .legs(route.legs())
                .order(order)
                .exact(proven && route.isExact())
                .expanded(route.expanded())
                .nanos(nanos + (long) (1e6 * route.prepareMillis()), (long) (1e6 * route.searchMillis()))
                .details(route.details())
                .notes(query.grid().reading(), notes);
        route.route().ifPresent(found -> result.route(found, route.cost()));
        route.trace().ifPresent(result::trace);
        return result.build();
    }
}
