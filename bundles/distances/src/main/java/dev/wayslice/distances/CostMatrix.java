package dev.wayslice.distances;

import dev.wayslice.api.Matrix;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import java.util.List;

/** A matrix held as it was worked out: by rows, or by columns. */
final class CostMatrix implements Matrix {
    private final List<Point> points;
    private final List<Point> targets;
    private final double[][] lines;
    private final boolean byColumns;
    private final List<Message> notes;

    CostMatrix(List<Point> points, List<Point> targets, double[][] lines, boolean byColumns, List<Message> notes) {
        this.points = points;
        this.targets = targets;
        this.lines = lines;
        this.byColumns = byColumns;
        this.notes = notes;
    }

    @Override
    public List<Point> points() {
        return points;
    }

    @Override
    public List<Point> targets() {
        return targets;
    }

    @Override
    public double cost(int point, int target) {
        return byColumns ? lines[target][point] : lines[point][target];
    }

    @Override
    public List<Message> queryNotes() {
        return notes;
    }
}
