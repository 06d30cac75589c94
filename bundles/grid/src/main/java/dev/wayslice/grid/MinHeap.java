package dev.wayslice.grid;

import java.util.Arrays;

/**
 * A binary heap of nodes by cost. There is no decrease-key: push a node again at its lower cost, and skip the stale
 * entry when it comes out.
 */
public final class MinHeap {
    private double[] costs = new double[64];
    private int[] nodes = new int[64];
    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    /** Returns the lowest cost. */
    public double lowestCost() {
        return costs[1];
    }

    public void push(double cost, int node) {
        if (++size + 1 == costs.length) {
            costs = Arrays.copyOf(costs, 2 * costs.length);
            nodes = Arrays.copyOf(nodes, costs.length);
        }
        rise(size, cost, node);
    }

    /** Removes and returns the node with the lowest cost. */
    public int pop() {
        int lowest = nodes[1];
        int last = size--;
        // The hole sinks to a leaf with one comparison a level, and the last entry rises from there: seldom far.
        int hole = 1;
        for (int child = 2; child < last; child = 2 * hole) {
            child += costs[child + 1] < costs[child] ? 1 : 0;
            costs[hole] = costs[child];
            nodes[hole] = nodes[child];
            hole = child;
        }
        if (hole < last) {
            rise(hole, costs[last], nodes[last]);
        }
        return lowest;
    }

    private void rise(int from, double cost, int node) {
        int hole = from;
        while (hole > 1 && costs[hole >>> 1] > cost) {
            costs[hole] = costs[hole >>> 1];
            nodes[hole] = nodes[hole >>> 1];
            hole >>>= 1;
        }
        costs[hole] = cost;
        nodes[hole] = node;
    }
}
