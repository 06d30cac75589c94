package dev.wayslice.grid.hubs;

import dev.wayslice.api.Point;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A strategy's index that may give costs without routes. Safe to share between threads. */
public interface HubIndex {
    /** Returns whether the labels could be built, without which it gives no costs. */
    boolean hasLabels();

    /**
     * Reads the labels of some floor cells. The result makes a function for each thread, from a floor cell to the costs
     * from it to those targets.
     *
     * @param checkpoint is called for each target, and may throw to stop the work
     */
    Supplier<Function<Point, double[]>> rowsTo(List<Point> targets, Runnable checkpoint);
}
