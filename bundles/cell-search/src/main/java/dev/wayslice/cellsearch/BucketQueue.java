package dev.wayslice.cellsearch;

import dev.wayslice.grid.MinHeap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Nodes by rising priority, in buckets of a fixed width that are not sorted within. The buckets cover a window of
 * priorities. What lies beyond waits in a heap until the window moves on, so any range of priorities will do.
 */
final class BucketQueue {
    /** The span of priorities in one bucket. */
    static final double WIDTH = 0.5;

    private static final int COUNT = 2048;
    private static final int FIRST_CAPACITY = 16;

    private final int[] @Nullable [] buckets = new int[COUNT][];
    private final int[] sizes = new int[COUNT];
    private final long[] filled = new long[COUNT / Long.SIZE];
    private final MinHeap beyond = new MinHeap();

    /** The arrays of emptied buckets, which are still in the cache. */
    private final int[][] spare = new int[COUNT][];

    private int spares;
    private long capacity;
    private double base;
    private int current;

    /** Empties the queue for priorities from this one up. */
    void restart(double lowest) {
        for (int bucket = nextFilled(); bucket < COUNT; bucket = nextFilled()) {
            release(bucket);
        }
        beyond.clear();
        base = lowest;
        current = 0;
    }

    /** Returns whether a priority belongs to the current bucket. */
    boolean isCurrent(double priority) {
        return (priority - base) / WIDTH < current + 1;
    }

    void push(double priority, int node) {
        double place = (priority - base) / WIDTH;
        if (place >= COUNT) {
            beyond.push(priority, node);
            return;
        }
        int bucket = Math.max((int) place, current);
        int size = sizes[bucket];
        int[] nodes = buckets[bucket];
        if (nodes == null || size == nodes.length) {
            nodes = grow(bucket, nodes);
        }
        nodes[size] = node;
        sizes[bucket] = size + 1;
    }

    private int[] grow(int bucket, int @Nullable [] full) {
        int[] nodes;
        if (full != null) {
            nodes = Arrays.copyOf(full, 2 * full.length);
            capacity += full.length;
        } else if (spares > 0) {
            nodes = spare[--spares];
        } else {
            nodes = new int[FIRST_CAPACITY];
            capacity += FIRST_CAPACITY;
        }
        buckets[bucket] = nodes;
        filled[bucket >>> 6] |= 1L << bucket;
        return nodes;
    }

    boolean hasCurrent() {
        return sizes[current] > 0;
    }

    /** Removes any node of the current bucket. */
    int pop() {
        int[] nodes = buckets[current];
        if (nodes == null) {
            throw new IllegalStateException("The current bucket is empty.");
        }
        return nodes[--sizes[current]];
    }

    /** Leaves an emptied bucket for the next that holds a node, and returns whether there is one. */
    boolean advance() {
        release(current);
        int next = nextFilled();
        if (next < COUNT) {
            current = next;
            return true;
        }
        if (beyond.isEmpty()) {
            return false;
        }
        base = beyond.lowestCost();
        current = 0;
        while (!beyond.isEmpty() && (beyond.lowestCost() - base) / WIDTH < COUNT) {
            push(beyond.lowestCost(), beyond.pop());
        }
        return true;
    }

    long bytes() {
        return Integer.BYTES * (3L * COUNT + capacity);
    }

    private void release(int bucket) {
        int[] nodes = buckets[bucket];
        if (nodes != null) {
            spare[spares++] = nodes;
            buckets[bucket] = null;
            sizes[bucket] = 0;
            filled[bucket >>> 6] &= ~(1L << bucket);
        }
    }

    private int nextFilled() {
        for (int word = current >>> 6; word < filled.length; word++) {
            if (filled[word] != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(filled[word]);
            }
        }
        return COUNT;
    }
}
