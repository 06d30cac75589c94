package dev.wayslice.api.field;

import dev.wayslice.api.Point;
import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import java.util.List;

/**
 * A question about all the cells of a map. Its template gives the map and the rules, and any clearance, inflation, snap
 * radius or links. Immutable.
 */
public final class FieldQuery {
    /** The most sources or goals. */
    public static final int MAX_ENDS = 1_000_000;

    private final Query template;
    private final List<Point> ends;
    private final boolean towardsGoals;
    private final double limit;
    private final Progress progress;

    private FieldQuery(Query template, List<Point> ends, boolean towardsGoals, double limit, Progress progress) {
        if (ends.isEmpty() || ends.size() > MAX_ENDS) {
            throw new RefusedException("A field has " + ends.size() + (towardsGoals ? " goals" : " sources")
                    + "; give from 1 to " + MAX_ENDS + ".");
        }
        this.template = template;
        this.ends = List.copyOf(ends);
        this.towardsGoals = towardsGoals;
        this.limit = limit;
        this.progress = progress;
    }

    /** Asks for the cost from the nearest of some sources to every cell. */
    public static FieldQuery from(Query template, List<Point> sources) {
        return new FieldQuery(template, sources, false, Double.POSITIVE_INFINITY, Progress.NONE);
    }

    /** Asks for the cost from every cell to the nearest of some goals, and the step to take: a flow field. */
    public static FieldQuery to(Query template, List<Point> goals) {
        return new FieldQuery(template, goals, true, Double.POSITIVE_INFINITY, Progress.NONE);
    }

    /** Leaves out the cells that cost more than this, and does no work beyond them. */
    public FieldQuery withLimit(double cost) {
        if (!(cost >= 0)) {
            throw new RefusedException("The limit is " + cost + "; give a cost of 0 or more.");
        }
        return new FieldQuery(template, ends, towardsGoals, cost, progress);
    }

    /** Sets who hears how far the work has come. */
    public FieldQuery withProgress(Progress progress) {
        return new FieldQuery(template, ends, towardsGoals, limit, progress);
    }

    /** Returns the map, the rules and the other options. */
    public Query template() {
        return template;
    }

    /** Returns the sources or goals. */
    public List<Point> ends() {
        return ends;
    }

    /** Returns whether the ends are goals. */
    public boolean isTowardsGoals() {
        return towardsGoals;
    }

    /** Returns the highest cost that is wanted, which is infinite for a whole field. */
    public double limit() {
        return limit;
    }

    /** Returns who hears how far the work has come. */
    public Progress progress() {
        return progress;
    }
}
