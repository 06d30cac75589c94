package dev.wayslice.shell.bench;

/**
 * How long a comparison spends on each strategy.
 *
 * @param warmNanos the time for the JIT to compile its search, and again for its preparation
 * @param measureNanos the least time to measure for, by repeating the queries
 * @param passNanos the most that one pass over the queries should take; past it a sample is timed
 */
public record BenchDurations(long warmNanos, long measureNanos, long passNanos) {
    public static final BenchDurations USUAL = new BenchDurations(1_000_000_000L, 500_000_000L, 20_000_000_000L);
}
