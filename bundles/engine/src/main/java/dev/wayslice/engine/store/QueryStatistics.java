package dev.wayslice.engine.store;

import dev.wayslice.engine.plugins.Registration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The time that one kind of query has taken on one map. Threads may lose each other's counts, which only delays a
 * review.
 */
public final class QueryStatistics {
    /** After this many fast queries counting stops, so that the threads of a long batch write no shared memory. */
    private static final int MOST_COUNTED = 1 << 14;

    private static final long FAST_NANOS = 50_000;

    /** A sample shorter than this mostly measures the compiler warming up. */
    private static final long SAMPLE_NANOS = 25_000_000;

    private static final int SAMPLE_QUERIES = 3;

    /** The mean time of each strategy that has been used and left. */
    private final Map<Registration<?>, Double> pastMicros = new ConcurrentHashMap<>();

    private @Nullable Registration<?> current;
    private boolean settled;
    private boolean timedOut;
    private long queries;
    private long searchNanos;
    private long prepareNanos;
    private long queriesAtSwitch;
    private long nanosAtSwitch;
    private long slowestSinceSwitch;
    private long reviewAtQueries;
    private long reviewAtNanos;

    public void recordSearch(long nanos, boolean ranOutOfTime) {
        if (!settled) {
            queries++;
            searchNanos += nanos;
            slowestSinceSwitch = Math.max(slowestSinceSwitch, nanos);
            if (ranOutOfTime && !timedOut) {
                timedOut = true;
                reviewAtQueries = 0;
            }
        }
    }

    public void recordPreparation(long nanos) {
        prepareNanos += nanos;
    }

    public boolean isReviewDue() {
        return !settled && (queries + 1 >= reviewAtQueries || searchNanos >= reviewAtNanos);
    }

    /** Notes the outcome of a review, and sets the next for when the queries have doubled or their time has grown. */
    public void reviewed(Registration<?> chosen, boolean newIndex, int fewestQueries) {
        // An old measurement fades, so that a strategy that was slow by bad luck is tried again.
        for (Map.Entry<Registration<?>, Double> past : pastMicros.entrySet()) {
            past.setValue(past.getValue() / 2);
        }
        Registration<?> left = current;
        if (!chosen.equals(left) || newIndex) {
            if (left != null && !chosen.equals(left) && isMeasured()) {
                pastMicros.put(left, meanMicros());
            }
            current = chosen;
            queriesAtSwitch = queries;
            nanosAtSwitch = searchNanos;
            slowestSinceSwitch = 0;
        }
        reviewAtQueries = Math.max(fewestQueries, 2 * (queries + 1));
        reviewAtNanos = searchNanos + Math.max(SAMPLE_NANOS, (searchNanos - nanosAtSwitch) / 2);
        long sample = queries - queriesAtSwitch;
        settled = queries + 1 >= MOST_COUNTED && searchNanos - nanosAtSwitch < sample * FAST_NANOS;
    }

    /** Starts with a strategy that was chosen for related maps, and sets the first review for some time past a sample. */
    public void inherit(Registration<?> chosen, long moreNanos) {
        current = chosen;
        reviewAtQueries = Long.MAX_VALUE;
        reviewAtNanos = SAMPLE_NANOS + moreNanos;
    }

    /** Returns the strategy that the last review chose. */
    public @Nullable Registration<?> current() {
        return current;
    }

    /** Returns whether the current index has run long enough for {@link #meanMicros} to mean something. */
    public boolean isMeasured() {
        return queries - queriesAtSwitch >= SAMPLE_QUERIES
                && searchNanos - nanosAtSwitch - slowestSinceSwitch >= SAMPLE_NANOS / 2;
    }

    /** Returns the current index's mean time, without its slowest query, which may have been a pause of the JVM. */
    public double meanMicros() {
        return (searchNanos - nanosAtSwitch - slowestSinceSwitch) / 1e3 / Math.max(1, queries - queriesAtSwitch - 1);
    }

    /** Returns the faded mean time of a strategy that was used before, or 0. */
    public double pastMicros(Registration<?> strategy) {
        return pastMicros.getOrDefault(strategy, 0.0);
    }

    public long queries() {
        return queries;
    }

    public double searchMicros() {
        return searchNanos / 1e3;
    }

    public double prepareMicros() {
        return prepareNanos / 1e3;
    }

    public boolean hasTimedOut() {
        return timedOut;
    }
}
