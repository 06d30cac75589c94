package dev.wayslice.api.plugin;

/**
 * What a strategy expects a workload to cost, from a cheap look at the map. Times are rough and only compared with each
 * other; on their scale, A* takes about 0.08 microseconds to expand a cell. Immutable.
 */
public final class Forecast {
    private final double prepareMicros;
    private final double queryMicros;
    private final long bytes;

    private Forecast(double prepareMicros, double queryMicros, long bytes) {
        this.prepareMicros = prepareMicros;
        this.queryMicros = queryMicros;
        this.bytes = bytes;
    }

    /** Returns a forecast from three figures, none of them negative. */
    public static Forecast of(double prepareMicros, double queryMicros, long bytes) {
        if (!(prepareMicros >= 0 && queryMicros >= 0 && bytes >= 0)) {
            throw new IllegalArgumentException("A forecast needs times and a size of 0 or more.");
        }
        return new Forecast(prepareMicros, queryMicros, bytes);
    }

    /** Returns the time to build the index that suits the workload's number of queries. */
    public double prepareMicros() {
        return prepareMicros;
    }

    /** Returns the time of a query between two random cells, with that index. */
    public double queryMicros() {
        return queryMicros;
    }

    /** Returns the most memory that preparing and then one query need. */
    public long bytes() {
        return bytes;
    }
}
