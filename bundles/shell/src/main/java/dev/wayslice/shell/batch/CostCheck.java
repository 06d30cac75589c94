package dev.wayslice.shell.batch;

import dev.wayslice.api.Query;
import dev.wayslice.api.Rules;
import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.report.Terminal;
import java.util.List;
import java.util.Optional;

/** Checks costs against the best ones, as tightly as the query's options allow. */
public record CostCheck(double leastFactor, double mostFactor) {
    /** Returns the check for a query: an any-angle route may be shorter, and a weighted or centred one longer. */
    public static CostCheck of(Query query) {
        return new CostCheck(query.isAnyAngle() ? 0 : 1, query.isCentred() ? Double.POSITIVE_INFINITY : query.weight());
    }

    /** Returns whether a file has lengths that are the best costs for a query, and says why if its lengths are not. */
    public static boolean appliesTo(QueryFile file, Query query, Terminal terminal) {
        Optional<String> reason = whyLengthsDoNotApply(query);
        if (file.hasLengths() && reason.isPresent()) {
            terminal.note(List.of("costs are not compared with the file's lengths, because " + reason.get()));
        }
        return file.hasLengths() && reason.isEmpty();
    }

    private static Optional<String> whyLengthsDoNotApply(Query query) {
        if (!query.rules().equals(Rules.eightMoves())) {
            return Optional.of("they are for the default moves, corner rule and diagonal");
        }
        if (query.clearance() > 0 || !query.stops().isEmpty()) {
            return Optional.of("they are for routes without --clearance and --via");
        }
        if (!query.links().isEmpty() || query.inflation().isPresent()) {
            return Optional.of("they are for routes without --link and --inflate");
        }
        return query.grid().isUniform() && query.grid().cheapestCost() == 1
                ? Optional.empty()
                : Optional.of("they are for ground without terrain costs");
    }

    /** Returns whether only the best cost is right. */
    public boolean isEquality() {
        return leastFactor == 1 && mostFactor == 1;
    }

    /** Returns a note if costs are held only to bounds. */
    public List<String> notes() {
        return isEquality()
                ? List.of()
                : List.of("these options do not give the shortest grid route, so costs are only checked against the"
                        + " bounds that they promise");
    }

    /** Returns whether a cost is right, given the best. Either is infinite if there is no path. */
    public boolean accepts(double cost, double best, double tolerance) {
        if (Double.isInfinite(cost) || Double.isInfinite(best)) {
            return cost == best;
        }
        boolean tooLong = Double.isFinite(mostFactor) && cost > mostFactor * (best + tolerance);
        return !tooLong && cost >= leastFactor * (best - tolerance);
    }
}
