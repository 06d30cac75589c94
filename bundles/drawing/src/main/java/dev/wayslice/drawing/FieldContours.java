package dev.wayslice.drawing;

import dev.wayslice.api.Field;
import java.util.Arrays;

/**
 * Traces a field's lines of equal cost by marching squares, whose corners are the centres of cells. No line crosses a
 * cell that is not reached: it stops at that cell's edge, so a corridor one cell wide gets a tick across it.
 */
public final class FieldContours {
    // A square's corners, clockwise from the top left. Side i runs from corner i to corner i + 1.
    private static final int[] CORNER_X = {0, 1, 1, 0, 0};
    private static final int[] CORNER_Y = {0, 0, 1, 1, 0};

    private final double step;
    private final SegmentVisitor visitor;
    private final double[] costs = new double[5];
    private final double[] crossings = new double[8];

    private FieldContours(double step, SegmentVisitor visitor) {
        this.step = step;
        this.visitor = visitor;
    }

    /** Visits the pieces of the contours at each multiple of a step, from the top of the map down. */
    public static void trace(Field field, double step, SegmentVisitor visitor) {
        FieldContours contours = new FieldContours(step, visitor);
        int width = field.grid().width();
        int height = field.grid().height();
        // The rows have a margin that is not reached, so that lines run out to the map's edge.
        double[] above = new double[width + 2];
        double[] below = new double[width + 2];
        Arrays.fill(above, Double.POSITIVE_INFINITY);
        for (int y = 0; y <= height; y++) {
            DrawingInterrupts.check();
            Arrays.fill(below, Double.POSITIVE_INFINITY);
            if (y < height) {
                field.copyCosts(y, below, 1);
            }
            for (int x = 0; x <= width; x++) {
                contours.square(x - 0.5, y - 0.5, above[x], above[x + 1], below[x + 1], below[x]);
            }
            double[] spare = above;
            above = below;
            below = spare;
        }
    }

    private void square(double left, double top, double first, double second, double third, double fourth) {
        costs[0] = first;
        costs[1] = second;
        costs[2] = third;
        costs[3] = fourth;
        costs[4] = first;
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (double cost : costs) {
            if (cost != Double.POSITIVE_INFINITY) {
                least = cost < least ? cost : least;
                most = cost > most ? cost : most;
            }
        }
        for (double level = Math.floor(least / step) + 1; level * step <= most; level++) {
            cross(left, top, level * step);
        }
    }

    private void cross(double left, double top, double level) {
        int count = 0;
        int lastSide = 0;
        for (int side = 0; side < 4; side++) {
            double from = costs[side];
            double to = costs[side + 1];
            if (Double.isFinite(from + to) && (from < level) != (to < level)) {
                double share = (level - from) / (to - from);
                crossings[count++] = left + CORNER_X[side] + share * (CORNER_X[side + 1] - CORNER_X[side]);
                crossings[count++] = top + CORNER_Y[side] + share * (CORNER_Y[side + 1] - CORNER_Y[side]);
                lastSide = side;
            }
        }
        if (count == 2) {
            boolean flat = lastSide % 2 == 0;
            visitor.visit(
                    crossings[0], crossings[1], flat ? crossings[0] : left + 0.5, flat ? top + 0.5 : crossings[1]);
        } else {
            for (int i = 0; i < count; i += 4) {
                visitor.visit(crossings[i], crossings[i + 1], crossings[i + 2], crossings[i + 3]);
            }
        }
    }

    /** Takes the straight pieces of contours, in cells from the map's top left corner. */
    @FunctionalInterface
    public interface SegmentVisitor {
        /** Takes the next piece. */
        void visit(double fromX, double fromY, double toX, double toY);
    }
}
