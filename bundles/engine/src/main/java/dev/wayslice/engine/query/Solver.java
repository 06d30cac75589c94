package dev.wayslice.engine.query;

import dev.wayslice.api.Message;
import dev.wayslice.api.Preparation;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Slices;
import dev.wayslice.api.Status;
import dev.wayslice.engine.cache.Ground;
import dev.wayslice.engine.cache.IndexCache;
import dev.wayslice.engine.cache.PreparedIndex;
import dev.wayslice.engine.plugins.PluginFault;
import dev.wayslice.engine.plugins.Plugins;
import dev.wayslice.engine.plugins.ProblemLog;
import dev.wayslice.engine.plugins.StopException;
import dev.wayslice.grid.strategy.Refusals;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Takes a query to its result: ground, ends, strategy, journey. */
public final class Solver {
    private final Plugins plugins;
    private final IndexCache cache;
    private final ProblemLog log;

    public Solver(Plugins plugins, IndexCache cache, ProblemLog log) {
        this.plugins = plugins;
        this.cache = cache;
        this.log = log;
    }

    public Result find(Query query) {
        Effort effort = new Effort(query);
        Ends ends = new Ends(query);
        Notes notes = new Notes(List.of());
        Attempts attempts = new Attempts(plugins.strategies, log, query, effort);
        Result.Builder result;
        try {
            Ground ground = ground(query, effort);
            ends.settle(effort, notes);
            result = search(query, ground, ends, attempts, effort, notes);
        } catch (CancellationException stopped) {
            Status status = stopped instanceof StopException stop ? stop.status() : Status.CANCELLED;
            if (status == Status.LIMIT_REACHED) {
                notes.add(stopped.getMessage() + "; a route may still exist");
            }
            result = Result.builder(
                    status, attempts.strategyName(), ends.start(), ends.goals().get(0));
        }
        return effort.finish(result.notes(
                query.grid().reading(), notes.list().stream().map(Message::of).toList()));
    }

    private Result.Builder search(
            Query query, Ground ground, Ends ends, Attempts attempts, Effort effort, Notes notes) {
        int asked = ground.countQuery();
        if (asked > 1 && ground.knownRegions() == null) {
            long began = System.nanoTime();
            ground.regions(effort);
            effort.preparedSince(began);
        }
        while (true) {
            try {
                effort.setEstimate(
                        Options.isAuto(query.heuristic())
                                ? ground.tightest()
                                : Estimates.named(plugins.heuristics, query, ground, notes));
                PreparedIndex index = attempts.indexForQuery(ground, asked);
                return new Journey(query, ground, index, effort, notes).travel(ends);
            } catch (PluginFault fault) {
                attempts.recoverFrom(fault, notes);
            }
        }
    }

    /** A template's time limit is for each of its queries, so it does not cut their shared preparation short. */
    public Preparation prepare(Query template, long queries) {
        if (queries < 1) {
            throw new RefusedException("The number of queries is " + queries + "; give 1 or more.");
        }
        Effort effort = Effort.untimed(template);
        Ground ground = ground(template, effort);
        Notes unread = new Notes(List.of());
        Attempts attempts = new Attempts(plugins.strategies, log, template, effort);
        while (true) {
            try {
                if (!Options.isAuto(template.heuristic())) {
                    Estimates.named(plugins.heuristics, template, ground, unread);
                }
                PreparedIndex index = attempts.index(ground, queries, queries);
                ground.regions(effort);
                return Preparation.of(index.strategy().name(), effort.elapsedNanos() / 1e6, index.bytes());
            } catch (PluginFault fault) {
                attempts.recoverFrom(fault, unread);
            }
        }
    }

    public Slices slice(Query template) {
        Query query = Options.isAuto(template.strategy()) ? template.withStrategy("sliced") : template;
        if (Options.isAuto(template.strategy())) {
            var refusal = Refusals.ofTerrain(query.grid()).or(() -> Refusals.ofOddMoves(query.rules()));
            if (refusal.isPresent()) {
                throw new RefusedException(dev.wayslice.api.Message.of("Slicing is refused: ", refusal.get(), "; solve works without it."));
            }
        }
        Effort effort = Effort.untimed(query);
        Ground ground = ground(query, effort);
        Attempts attempts = new Attempts(plugins.strategies, log, query, effort);
        while (true) {
            try {
                return attempts.index(ground, 1, 1)
                        .slices()
                        .orElseThrow(() -> new RefusedException(
                                "The strategy '" + query.strategy() + "' does not cut the map; use sliced."));
            } catch (PluginFault fault) {
                attempts.recoverFrom(fault, new Notes(List.of()));
            }
        }
    }

    private Ground ground(Query query, Effort effort) {
        if (query.clearance() > 0) {
            long began = System.nanoTime();
            effort.setGrid(cache.cleared(query.grid(), query.clearance(), effort));
            effort.preparedSince(began);
        }
        return cache.ground(effort.grid(), query.rules());
    }
}
