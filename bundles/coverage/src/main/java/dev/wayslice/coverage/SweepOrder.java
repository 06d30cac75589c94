package dev.wayslice.coverage;

import static dev.wayslice.api.Direction.E;
import static dev.wayslice.api.Direction.N;
import static dev.wayslice.api.Direction.NE;
import static dev.wayslice.api.Direction.NW;
import static dev.wayslice.api.Direction.S;
import static dev.wayslice.api.Direction.SE;
import static dev.wayslice.api.Direction.SW;
import static dev.wayslice.api.Direction.W;

import dev.wayslice.api.Direction;
import dev.wayslice.grid.Ints;
import java.util.BitSet;
import java.util.List;

/**
 * An order in which to visit the lanes. The robot always goes to the nearest position that it still has to visit,
 * preferring to go along its lane: that sweeps back and forth, and leaves a dead end for the nearest unswept place.
 */
final class SweepOrder {
    /** Orders of preference: along the lanes both ways, then across them both ways, then diagonally. */
    private static final List<List<Direction>> PREFERENCES = List.of(
            List.of(E, W, N, S, NE, NW, SE, SW),
            List.of(S, N, W, E, SW, NW, SE, NE),
            List.of(W, E, S, N, SW, SE, NW, NE),
            List.of(N, S, E, W, NE, SE, NW, SW),
            List.of(W, E, N, S, NW, NE, SW, SE),
            List.of(N, S, W, E, NW, SW, NE, SE),
            List.of(E, W, S, N, SE, SW, NE, NW),
            List.of(S, N, E, W, SE, NE, SW, NW));

    /** Above this many positions, only the first two orders are tried: one with each direction of lanes. */
    private static final int MOST_POSITIONS_FOR_ALL = 1_000_000;

    private final Ints positions = new Ints();
    private long steps;

    private SweepOrder(int start, BitSet lanes, List<Direction> preference, BreadthFirstSearch flood) {
        BitSet pending = (BitSet) lanes.clone();
        pending.clear(start);
        int at = start;
        for (int left = pending.cardinality(); left > 0; left--) {
            at = flood.nearest(at, pending, preference);
            pending.clear(at);
            positions.add(at);
            steps += flood.steps();
        }
    }

    /** Returns the positions to visit after the start, in the shortest of the orders tried. */
    static Ints shortest(int start, SweepLanes lanes, BreadthFirstSearch flood) {
        BitSet horizontal = lanes.horizontal();
        BitSet vertical = lanes.vertical();
        int tries = horizontal.cardinality() > MOST_POSITIONS_FOR_ALL ? 2 : PREFERENCES.size();
        SweepOrder best = new SweepOrder(start, horizontal, PREFERENCES.get(0), flood);
        for (List<Direction> preference : PREFERENCES.subList(1, tries)) {
            SweepOrder sweeps =
                    new SweepOrder(start, preference.get(0).dy() == 0 ? horizontal : vertical, preference, flood);
            best = sweeps.steps < best.steps ? sweeps : best;
        }
        return best.positions;
    }
}
