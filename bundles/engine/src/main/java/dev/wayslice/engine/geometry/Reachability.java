package dev.wayslice.engine.geometry;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Ints;
import dev.wayslice.grid.Regions;
import java.util.BitSet;

/** Tells which cells a route can lead to from a start. */
public final class Reachability {
    private Reachability() {}

    /** Returns whether the regions alone settle what can be reached under some rules. */
    public static boolean followsRegions(Rules rules) {
        return rules.isFourMoves() || rules.isEightMoves();
    }

    public static ClosestCells.CellTest from(Point start, Grid grid, Rules rules, Regions regions, Workload workload) {
        if (followsRegions(rules)) {
            int region = regions.of(start.x(), start.y());
            return (x, y) -> regions.of(x, y) == region;
        }
        int width = grid.width();
        BitSet reached = new BitSet();
        Ints open = new Ints();
        open.add(start.y() * width + start.x());
        reached.set(open.get(0));
        for (int visited = 1; !open.isEmpty(); visited++) {
            if (visited % 4096 == 0) {
                workload.checkpoint();
            }
            int cell = open.pop();
            for (Direction move : rules.moves()) {
                int next = cell + move.dy() * width + move.dx();
                if (rules.allows(grid, cell % width, cell / width, move) && !reached.get(next)) {
                    reached.set(next);
                    open.add(next);
                }
            }
        }
        return (x, y) -> reached.get(y * width + x);
    }
}
