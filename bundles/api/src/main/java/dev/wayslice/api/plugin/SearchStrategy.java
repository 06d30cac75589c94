package dev.wayslice.api.plugin;

import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A way to find routes. Among those that accept a query and are {@linkplain #isWorthPreparing worth preparing},
 * {@code auto} compares {@linkplain #forecast forecasts}. One without a forecast is taken if none that could be used
 * {@linkplain #ranking() ranks} above it. The built-in rankings are: {@code dijkstra} 100, {@code astar} 200,
 * {@code jps} 300, {@code sliced} 400 and {@code hierarchy} 500.
 */
@ConsumerType
public interface SearchStrategy extends Plugin {
    /** Returns whether its routes are shortest, given a weight of 1 and an estimate that never overestimates. */
    boolean isExact();

    /** Returns the options that it acts on. A query with any other is refused. */
    default Set<SearchOption> options() {
        return Set.of();
    }

    /**
     * Returns why it cannot answer on this map under these rules, as a clause such as "it needs uniform ground", or
     * nothing if it can. Must be quick.
     */
    default Optional<String> refusal(Workload workload) {
        return Optional.empty();
    }

    /** Returns whether {@code auto} should pay for {@link #prepare}, given the number of queries. Must be quick. */
    default boolean isWorthPreparing(Workload workload) {
        return true;
    }

    /**
     * Returns what a workload that it accepts would cost, by which {@code auto} compares it with other strategies.
     * Without a forecast it is chosen by its ranking. It may look at a small sample of the map.
     */
    default Optional<Forecast> forecast(Workload workload) {
        return Optional.empty();
    }

    /**
     * Builds what its searches on one map under one set of rules share. The engine keeps the index and uses it for
     * queries with any options that the strategy accepts. A long build calls {@link Workload#checkpoint()} often.
     */
    SearchIndex prepare(Workload workload);
}
