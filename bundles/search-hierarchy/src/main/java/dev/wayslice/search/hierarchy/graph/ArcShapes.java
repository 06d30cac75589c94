package dev.wayslice.search.hierarchy.graph;

import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.cornergraph.MoveRules;
import java.util.Arrays;

/**
 * The shape of every arc as its straight legs, two bytes each, so that a shortcut is drawn without unpacking it. A path
 * is named by an int whose lowest bit says that it is walked backwards. It has no position: the arc gives that.
 */
public final class ArcShapes {
    /** The path with no legs. */
    static final int EMPTY = 0;

    /** A path begins with its number of legs, in two chars. */
    private static final int HEADER = 2;

    /** A leg is its length above its heading, clockwise from north; opposite headings differ in their highest bit. */
    private static final int HEADING_BITS = 3;

    private static final int HEADING = 7;
    private static final int OPPOSITE = 4;
    private static final int LONGEST_LEG = Character.MAX_VALUE >>> HEADING_BITS;
    private static final int[] STEP_X = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] STEP_Y = {-1, -1, 0, 1, 1, 1, 0, -1};

    private char[] legs = new char[256];
    private int size = HEADER;
    private int open;

    public static int reversed(int path) {
        return path ^ 1;
    }

    public static int heading(int dx, int dy) {
        return Integer.numberOfTrailingZeros(MoveRules.toward(dx, dy));
    }

    public int firstHeading(int path) {
        return (legs[firstLeg(path, legCount(path))] & HEADING) ^ (path & 1) * OPPOSITE;
    }

    /** Stores the shape of a route. */
    public int add(Route route) {
        begin();
        for (int i = 1; i < route.size(); i++) {
            extendBy(route.x(i) - route.x(i - 1), route.y(i) - route.y(i - 1));
        }
        return finish();
    }

    /** Returns the path that follows one path and then another. */
    public int join(int first, int second) {
        if (first >>> 1 == EMPTY || second >>> 1 == EMPTY) {
            return Math.max(first, second);
        }
        begin();
        extendAlong(first);
        extendAlong(second);
        return finish();
    }

    /** Adds a path's turning points to a route that has reached the given cell. */
    public void draw(int path, int fromX, int fromY, RouteBuilder route) {
        int count = legCount(path);
        int sign = 1 - 2 * (path & 1);
        int at = firstLeg(path, count);
        int x = fromX;
        int y = fromY;
        for (int left = count; left > 0; left--) {
            int leg = legs[at];
            int length = sign * (leg >>> HEADING_BITS);
            x += length * STEP_X[leg & HEADING];
            y += length * STEP_Y[leg & HEADING];
            route.add(x, y);
            at += sign;
        }
    }

    /** Gives back the room that was kept for more paths. */
    public void trim() {
        legs = Arrays.copyOf(legs, size);
    }

    public long bytes() {
        return (long) Character.BYTES * legs.length;
    }

    public int legCount(int path) {
        return legs[path >>> 1] << Character.SIZE | legs[(path >>> 1) + 1];
    }

    private static int firstLeg(int path, int count) {
        return (path >>> 1) + HEADER + (path & 1) * (count - 1);
    }

    private void begin() {
        open = size;
        append(0);
        append(0);
    }

    private int finish() {
        int count = size - open - HEADER;
        legs[open] = (char) (count >>> Character.SIZE);
        legs[open + 1] = (char) count;
        return open << 1;
    }

    private void extendAlong(int path) {
        int count = legCount(path);
        int backwards = path & 1;
        int at = firstLeg(path, count);
        for (int left = count; left > 0; left--) {
            extend((legs[at] & HEADING) ^ backwards * OPPOSITE, legs[at] >>> HEADING_BITS);
            at += 1 - 2 * backwards;
        }
    }

    private void extendBy(int dx, int dy) {
        int heading = heading(dx, dy);
        for (int left = Math.max(Math.abs(dx), Math.abs(dy)); left > 0; left -= LONGEST_LEG) {
            extend(heading, Math.min(left, LONGEST_LEG));
        }
    }

    private void extend(int heading, int length) {
        int last = legs[size - 1];
        if (size > open + HEADER && (last & HEADING) == heading && (last >>> HEADING_BITS) + length <= LONGEST_LEG) {
            legs[size - 1] = (char) (last + (length << HEADING_BITS));
        } else {
            append(length << HEADING_BITS | heading);
        }
    }

    private void append(int value) {
        if (size == legs.length) {
            legs = Arrays.copyOf(legs, size + (size >> 1));
        }
        legs[size++] = (char) value;
    }
}
