package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.cornergraph.MoveRules;

/**
 * Turns a length in the graph into the cost that its route would report. On uniform ground the graph rounds the diagonal
 * factor so that sums are exact. A sum's fraction then tells how many diagonal steps it has, by a modular inverse.
 */
public final class TrueCosts {
    /** Finer than the graph's rounding, and coarse enough for a fraction's product to fit a long. */
    private static final int BITS = 31;

    private static final double SCALE = 0x1p31;

    private final double unit;
    private final double diagonal;
    private final double rounded;
    private final int shift;
    private final long inverse;

    public TrueCosts(Grid grid, Rules rules) {
        unit = grid.isUniform() ? grid.cheapestCost() : 1;
        diagonal = rules.diagonal();
        rounded = grid.isUniform() && rules.isEightMoves() ? new MoveRules(rules).length(1, 1) : diagonal;
        long scaled = (long) (rounded * SCALE);
        shift = Math.min(BITS, Long.numberOfTrailingZeros(scaled));
        long odd = scaled >> shift;
        // Each of Newton's steps doubles the number of right bits, from three.
        long guess = odd;
        for (int right = 3; right < BITS; right *= 2) {
            guess *= 2 - odd * guess;
        }
        inverse = guess;
    }

    double of(double length) {
        if (rounded == diagonal) {
            return length * unit;
        }
        double diagonals = (double) ((((long) (length * SCALE) >> shift) * inverse) & ((1L << (BITS - shift)) - 1));
        // Past some millions of steps a sum is no longer exact, and tells nothing.
        return (diagonals <= length ? (length - diagonals * rounded) + diagonals * diagonal : length) * unit;
    }
}
