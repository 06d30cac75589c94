package dev.wayslice.search.hierarchy.overlay;

import java.util.Arrays;

/**
 * Picks the arcs that a tile's table needs. An entry is left out if a picked arc and then a strictly cheaper entry do
 * as well, so the picked arcs give every cost in the table.
 */
final class ArcPicker {
    /** A way round through another ring cell replaces an arc if it costs no more than rounding could add. */
    private static final double ALMOST_ONE = 1 - 1e-12;

    private final int ringSize;
    private final int[] heads;
    private final double[] replaced;
    private final long[] order;
    private int count;

    ArcPicker(int ringSize) {
        this.ringSize = ringSize;
        heads = new int[ringSize];
        replaced = new double[ringSize];
        order = new long[ringSize];
    }

    /** Picks the arcs from a ring index, and returns how many there are. */
    int pick(int tail, double[][] table) {
        count = 0;
        Arrays.fill(replaced, Double.POSITIVE_INFINITY);
        replaced[tail] = -1;
        // The steps along the ring replace most, which leaves few to sort.
        offer(tail, (tail + 1) % ringSize, table);
        offer(tail, (tail + ringSize - 1) % ringSize, table);
        int left = 0;
        for (int head = 0; head < ringSize; head++) {
            if (isNeeded(table[tail][head], head)) {
                order[left++] = (Double.doubleToRawLongBits(table[tail][head]) & ~0xFFL) | head;
            }
        }
        Arrays.sort(order, 0, left);
        for (int rank = 0; rank < left; rank++) {
            offer(tail, (int) (order[rank] & 0xFF), table);
        }
        return count;
    }

    /** Returns the ring index that a picked arc leads to. */
    int head(int arc) {
        return heads[arc];
    }

    private boolean isNeeded(double cost, int head) {
        return cost < Double.POSITIVE_INFINITY && cost <= replaced[head];
    }

    private void offer(int tail, int head, double[][] table) {
        double cost = table[tail][head];
        if (isNeeded(cost, head)) {
            heads[count++] = head;
            replaced[head] = -1;
            Dissection.lower(replaced, cost * ALMOST_ONE, table[head], ringSize);
        }
    }
}
