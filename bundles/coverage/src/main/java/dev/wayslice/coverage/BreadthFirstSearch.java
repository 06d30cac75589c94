package dev.wayslice.coverage;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.grid.Ints;
import java.util.BitSet;
import java.util.List;

/** Breadth-first search by legal steps. Cells are numbered row by row. */
final class BreadthFirstSearch {
    private final Grid grid;
    private final Rules rules;
    private final Runnable checkpoint;
    private final Ints queue = new Ints();

    /** Not a BitSet, which looks for its highest bit each time that it clears one. */
    private final long[] seen;

    private int steps;
    private int visits;

    BreadthFirstSearch(Grid grid, Rules rules, Runnable checkpoint) {
        this.grid = grid;
        this.rules = rules;
        this.checkpoint = checkpoint;
        this.seen = new long[grid.width() * grid.height() / 64 + 1];
    }

    /** Returns every cell that can be reached from one. */
    BitSet reachableFrom(int start) {
        nearest(start, new BitSet(), List.copyOf(rules.moves()));
        return BitSet.valueOf(seen);
    }

    /** Returns the wanted cell that is the fewest steps from another, or -1. Ties go to the moves listed first. */
    int nearest(int from, BitSet wanted, List<Direction> moves) {
        while (!queue.isEmpty()) {
            seen[queue.pop() >>> 6] = 0;
        }
        visit(from);
        int next = 0;
        for (steps = 1; next < queue.size(); steps++) {
            for (int layerEnd = queue.size(); next < layerEnd; next++) {
                int x = queue.get(next) % grid.width();
                int y = queue.get(next) / grid.width();
                for (Direction move : moves) {
                    int cell = queue.get(next) + move.dy() * grid.width() + move.dx();
                    if (rules.allows(grid, x, y, move) && (seen[cell >>> 6] >>> cell & 1) == 0) {
                        if (wanted.get(cell)) {
                            return cell;
                        }
                        visit(cell);
                    }
                }
            }
        }
        return -1;
    }

    /** Returns how many steps away the cell last returned was. */
    int steps() {
        return steps;
    }

    private void visit(int cell) {
        if (++visits % 4096 == 0) {
            checkpoint.run();
        }
        seen[cell >>> 6] |= 1L << cell;
        queue.add(cell);
    }
}
