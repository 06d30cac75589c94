package dev.wayslice.cellsearch;

import dev.wayslice.api.Grid;

/**
 * Rounds step costs to a power of two, so that their sums are exact in any order and equally long routes really tie.
 * Without it, rounding noise sends a search on open ground through every one of the equally good cells.
 */
public final class CostScale {
    /** Fine enough to tell apart any two routes that differ by up to 200,000 diagonal steps of root 2. */
    private static final int FRACTION_BITS = 36;

    private final double quantum;

    /** Creates the finest scale at which a route across the whole map still sums exactly. */
    public CostScale(Grid grid) {
        int wholeBits = Integer.SIZE - Integer.numberOfLeadingZeros(grid.width() + grid.height());
        quantum = 1.0 / (1L << Math.min(FRACTION_BITS, 52 - wholeBits));
    }

    public double round(double cost) {
        return Math.rint(cost / quantum) * quantum;
    }

    /** Returns the highest cost that may be the same as this one, but for rounding. */
    double withSlack(double cost) {
        return cost + 2 * quantum * cost;
    }
}
