package dev.wayslice.shell.bench;

import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.shell.queries.Patch;
import java.util.List;

/**
 * One query of a comparison.
 *
 * @param best the cost of the shortest grid route: infinite if there is none, and NaN while it is unknown
 * @param tolerance how far that cost may have been rounded
 * @param patches the changes to the map since the query before
 */
public record BenchQuery(Point from, Point to, double best, double tolerance, List<Patch> patches) {
    /** Sums of the same steps in another order differ in their last digits. */
    private static final double ROUNDING = 1e-9;

    public static BenchQuery between(Point from, Point to) {
        return new BenchQuery(from, to, Double.NaN, 0, List.of());
    }

    /** Returns the query with the cost that an exact strategy found. */
    BenchQuery withBest(double cost) {
        return new BenchQuery(from, to, cost, ROUNDING * cost, patches);
    }

    /** Returns the template with these ends. */
    Query applyTo(Query template) {
        return template.from(from).to(to);
    }
}
