package dev.wayslice.engine.query;

import dev.wayslice.api.PluginInfo;
import dev.wayslice.api.Query;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.cache.Ground;
import dev.wayslice.engine.cache.PreparedIndex;
import dev.wayslice.engine.plugins.PluginFault;
import dev.wayslice.engine.plugins.ProblemLog;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.engine.plugins.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The strategies that one request tries: one, unless it is swapped out meanwhile or fails under {@code auto}. */
final class Attempts {
    private final Registry<SearchStrategy> strategies;
    private final ProblemLog log;
    private final Query query;
    private final Effort effort;
    private List<Registration<?>> failed = List.of();
    private @Nullable RuntimeException firstFailure;
    private String strategyName;

    Attempts(Registry<SearchStrategy> strategies, ProblemLog log, Query query, Effort effort) {
        this.strategies = strategies;
        this.log = log;
        this.query = query;
        this.effort = effort;
        this.strategyName = query.strategy();
    }

    /** Returns the name of the strategy being tried or, before any is, the name asked for. */
    String strategyName() {
        return strategyName;
    }

    /** Returns the index for one more query on a ground that has now had so many. */
    PreparedIndex indexForQuery(Ground ground, int asked) {
        int generation = strategies.generation();
        PreparedIndex index = failed.isEmpty() ? ground.recall(query.strategy(), effort.options(), generation) : null;
        if (index != null && !index.isOutgrownBy(asked)) {
            strategyName = index.strategy().name();
            return index;
        }
        // Past queries may earn a strategy a better index, but only an announced batch earns a slow strategy its own.
        index = index(ground, 1, asked);
        if (failed.isEmpty()) {
            ground.remember(query.strategy(), effort.options(), generation, index);
        }
        return index;
    }

    /** Picks a strategy for one number of queries, and returns its index for another. */
    PreparedIndex index(Ground ground, long toPickFor, long toBuildFor) {
        StrategyPicker picker = new StrategyPicker(strategies);
        effort.setQueries(toPickFor);
        Registration<SearchStrategy> strategy = Options.isAuto(query.strategy())
                ? picker.best(ground, effort, failed)
                : picker.named(query.strategy(), effort);
        if (strategy == null) {
            throw Objects.requireNonNull(firstFailure);
        }
        strategyName = strategy.name();
        effort.setQueries(toBuildFor);
        long began = System.nanoTime();
        try {
            return ground.index(strategy, effort);
        } finally {
            effort.preparedSince(began);
        }
    }

    /** Gets ready to try again after a fault, or throws it as callers see it if there is nothing else to try. */
    void recoverFrom(PluginFault fault, Notes notes) {
        effort.restart();
        if (fault.culprit().isGone()) {
            return;
        }
        RuntimeException failure = fault.report(log);
        if (!Options.isAuto(query.strategy()) || fault.culprit().info().kind() != PluginInfo.Kind.STRATEGY) {
            throw failure;
        }
        if (!fault.isRefusal()) {
            notes.add("the " + fault.getMessage() + ", so another answered");
        }
        firstFailure = firstFailure == null ? failure : firstFailure;
        failed = new ArrayList<>(failed);
        failed.add(fault.culprit());
    }
}
