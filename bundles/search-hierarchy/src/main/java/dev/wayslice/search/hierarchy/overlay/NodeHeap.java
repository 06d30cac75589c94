package dev.wayslice.search.hierarchy.overlay;

import java.util.Arrays;

/** A heap that holds each node once. On the overlay a node is improved many times, mostly by too little to move it. */
final class NodeHeap {
    /** By node: its index in the heap, from 1, or 0. */
    private final int[] indexes;

    private double[] keys = new double[64];
    private int[] nodes = new int[64];
    private int size;

    NodeHeap(int nodeCount) {
        indexes = new int[nodeCount];
    }

    boolean isEmpty() {
        return size == 0;
    }

    double lowestKey() {
        return keys[1];
    }

    void clear() {
        for (; size > 0; size--) {
            indexes[nodes[size]] = 0;
        }
    }

    /** Adds a node, or lowers its key. */
    void offer(int node, double key) {
        int index = indexes[node];
        if (index == 0) {
            index = ++size;
            if (size + 1 == keys.length) {
                keys = Arrays.copyOf(keys, 2 * keys.length);
                nodes = Arrays.copyOf(nodes, keys.length);
            }
        }
        rise(index, node, key);
    }

    int pop() {
        int lowest = nodes[1];
        int last = size--;
        int hole = 1;
        for (int child = 2; child < last; child = 2 * hole) {
            // The sign of the difference picks the child with no branch.
            child += (int) (Double.doubleToRawLongBits(keys[child + 1] - keys[child]) >>> 63);
            put(hole, nodes[child], keys[child]);
            hole = child;
        }
        if (hole < last) {
            rise(hole, nodes[last], keys[last]);
        }
        indexes[lowest] = 0;
        return lowest;
    }

    private void rise(int from, int node, double key) {
        int hole = from;
        for (; hole > 1 && keys[hole >>> 1] > key; hole >>>= 1) {
            put(hole, nodes[hole >>> 1], keys[hole >>> 1]);
        }
        put(hole, node, key);
    }

    private void put(int index, int node, double key) {
        keys[index] = key;
        nodes[index] = node;
        indexes[node] = index;
    }
}
