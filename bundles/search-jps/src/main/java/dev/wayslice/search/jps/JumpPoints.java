package dev.wayslice.search.jps;

import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.RefusedException;
import dev.wayslice.grid.OpenList;
import java.util.Arrays;

/**
 * The scratch of one search after another: its jump points, numbered from 0, and their queue. Jump points are few, so a
 * hash table finds them by cell. It stays in the processor's cache, whatever the map's size.
 */
final class JumpPoints {
    /** Its cost, fields and slots, and its place in the queue. */
    static final int BYTES_PER_POINT = 52;

    private static final int MOST_POINTS = 1 << 28;
    private static final int MOST_KEPT_POINTS = 1 << 20;
    private static final int SLOTS_PER_POINT = 4;

    // A point's fields lie side by side, in one cache line.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int PARENT = 2;
    private static final int QUARTERS = 3;
    private static final int FIELDS = 4;

    private final OpenList open = new OpenList();
    private double[] costs = new double[256];
    private int[] fields = new int[FIELDS * costs.length];

    /** By hash of the cell: a point's number plus 1, or 0. */
    private int[] slots = new int[SLOTS_PER_POINT * costs.length];

    private int count;

    /** Forgets the last search, in time that is in step with that search and not with the largest so far. */
    void clear() {
        open.clear();
        if (count > slots.length / 64) {
            Arrays.fill(slots, 0);
            count = 0;
        }
        // The latest go first, so that no probe meets a gap on the way to its point.
        for (; count > 0; count--) {
            slots[slotOf(x(count - 1), y(count - 1))] = 0;
        }
    }

    OpenList open() {
        return open;
    }

    /** Returns the point at a cell. A new one has an infinite cost. */
    int at(int x, int y) {
        int slot = slotOf(x, y);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        int point = count++;
        slots[slot] = count;
        fields[FIELDS * point + X] = x;
        fields[FIELDS * point + Y] = y;
        costs[point] = Double.POSITIVE_INFINITY;
        if (count == costs.length) {
            grow();
        }
        return point;
    }

    void update(int point, double cost, int parent, int quarters) {
        costs[point] = cost;
        fields[FIELDS * point + PARENT] = parent;
        fields[FIELDS * point + QUARTERS] = quarters;
    }

    /** Returns the {@link Quarters} that are still to be explored from a point, and leaves it none. */
    int takeQuarters(int point) {
        int quarters = fields[FIELDS * point + QUARTERS];
        fields[FIELDS * point + QUARTERS] = 0;
        return quarters;
    }

    int x(int point) {
        return fields[FIELDS * point + X];
    }

    int y(int point) {
        return fields[FIELDS * point + Y];
    }

    int parent(int point) {
        return fields[FIELDS * point + PARENT];
    }

    double cost(int point) {
        return costs[point];
    }

    long bytes() {
        return (long) BYTES_PER_POINT * costs.length;
    }

    boolean isWorthKeeping() {
        return count < costs.length && costs.length <= MOST_KEPT_POINTS;
    }

    private int slotOf(int x, int y) {
        int mask = slots.length - 1;
        int slot = (x * 0x9E37_79B1 + y * 0x85EB_CA6B) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && ((x(slots[slot] - 1) ^ x) | (y(slots[slot] - 1) ^ y)) != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        if (count == MOST_POINTS) {
            throw new RefusedException(Message.of(
                    "The search is over the limit of " + MOST_POINTS + " jump points; use ",
                    Option.STRATEGY.with("astar", "\"astar\""),
                    "."));
        }
        fields = Arrays.copyOf(fields, 2 * fields.length);
        slots = new int[2 * slots.length];
        for (int point = 0; point < count; point++) {
            slots[slotOf(x(point), y(point))] = point + 1;
        }
        // Last, so that scratch which ran out of memory here is seen to be full, and is dropped.
        costs = Arrays.copyOf(costs, 2 * costs.length);
    }
}
