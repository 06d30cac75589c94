package dev.wayslice.cornergraph;

import dev.wayslice.api.Point;
import dev.wayslice.grid.Ints;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The corners that link to a goal of one search, each with the nearest goal that it links to. */
public final class GoalLinks {
    private final MoveRules moves;
    private final CellNumbers cells = new CellNumbers();
    private final List<Point> goals = new ArrayList<>();
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    public GoalLinks(MoveRules moves) {
        this.moves = moves;
    }

    /** Adds the corners of a graph that a goal links to. */
    void add(Point goal, CornerGraph graph, Ints linked) {
        for (int i = 0; i < linked.size(); i++) {
            add(goal, graph.x(linked.get(i)), graph.y(linked.get(i)));
        }
    }

    /** Adds a cell that links to a goal. */
    public void add(Point goal, int x, int y) {
        int number = cells.add(x, y);
        if (number == goals.size()) {
            goals.add(goal);
        } else if (length(goal, x, y) < length(goals.get(number), x, y)) {
            goals.set(number, goal);
        }
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
    }

    private double length(Point goal, int x, int y) {
        return moves.length(goal.x() - x, goal.y() - y);
    }

    public boolean isEmpty() {
        return goals.isEmpty();
    }

    /** Returns the nearest goal that a cell links to, if any. */
    public @Nullable Point goalOf(int x, int y) {
        if (((x - left) | (right - x) | (y - top) | (bottom - y)) < 0) {
            return null;
        }
        int number = cells.find(x, y);
        return number == CellNumbers.ABSENT ? null : goals.get(number);
    }
}
