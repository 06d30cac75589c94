package dev.wayslice.engine.query;

import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.engine.store.MapHistory;
import dev.wayslice.engine.store.PreparedIndex;
import dev.wayslice.engine.store.PreparedMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An index that could answer: one that is ready, or one that a strategy would build.
 *
 * @param ready the index, if it needs no preparation
 * @param queries the number of queries that it is or would be built for
 * @param forecast null for a strategy that gives none, or whose routes are not shortest and so cannot compete on time
 * @param prepareMicros the forecast time to build it, or more if an attempt has shown that to be too little
 */
record Candidate(
        Registration<SearchStrategy> strategy,
        @Nullable PreparedIndex ready,
        long queries,
        @Nullable Forecast forecast,
        double prepareMicros) {
    /** The strategy that the others are held to: {@code auto} answers wherever it does, and is never much slower. */
    private static final String BASELINE = "astar";

    /** The share of the heap that one strategy may be forecast to need, its map included. */
    private static final double HEAP_SHARE = 0.7;

    /**
     * Lists the indexes that some strategies have or would build for a number of queries, in the strategies' order and
     * each upgrade before the index that it would replace. It leaves out what has failed before or would not fit.
     */
    static List<Candidate> list(
            List<Registration<SearchStrategy>> strategies, PreparedMap map, QueryWorkload workload, long queries) {
        List<Candidate> candidates = new ArrayList<>();
        double room = HEAP_SHARE * Runtime.getRuntime().maxMemory() - map.grid().bytes();
        for (Registration<SearchStrategy> strategy : strategies) {
            PreparedIndex ready = map.indexIfPrepared(strategy);
            long abandonedAfter = map.history().abandonedAfter(strategy);
            boolean hopeless =
                    abandonedAfter == MapHistory.NEVER_FINISHES || abandonedAfter > workload.limitNanos() / 4;
            boolean baseline = isBaseline(strategy) && ready == null;
            workload.setQueries(queries);
            if (baseline || (!hopeless && isWorthBuilding(strategy, ready, workload))) {
                Forecast forecast = forecast(strategy, workload);
                if (forecast == null) {
                    candidates.add(unforecast(strategy, queries));
                } else if (baseline || forecast.bytes() <= room) {
                    double micros = Math.max(forecast.prepareMicros(), 2 * (abandonedAfter / 1e3));
                    candidates.add(new Candidate(strategy, null, queries, forecast, micros));
                }
            }
            if (ready != null) {
                workload.setQueries(ready.builtFor());
                candidates.add(new Candidate(strategy, ready, ready.builtFor(), forecast(strategy, workload), 0));
            }
        }
        return candidates;
    }

    /** Returns a strategy that is to be used whatever it costs. */
    static Candidate unforecast(Registration<SearchStrategy> strategy, long queries) {
        return new Candidate(strategy, null, queries, null, 0);
    }

    static boolean isBaseline(Registration<?> strategy) {
        return strategy.name().equals(BASELINE);
    }

    double queryMicros() {
        return forecast == null ? 0 : forecast.queryMicros();
    }

    private static boolean isWorthBuilding(
            Registration<SearchStrategy> strategy, @Nullable PreparedIndex ready, QueryWorkload workload) {
        try {
            return ready != null
                    ? ready.isOutgrownBy(workload.queries())
                    : strategy.plugin().isWorthPreparing(workload);
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }

    static @Nullable Forecast forecast(Registration<SearchStrategy> strategy, QueryWorkload workload) {
        try {
            SearchStrategy plugin = strategy.plugin();
            return plugin.isExact() ? plugin.forecast(workload).orElse(null) : null;
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }
}
