package dev.wayslice.tours;

import java.util.Arrays;

/** A closed tour that is being improved. Offsets count on from a node, round the tour. */
final class Tour {
    private final double[][] costs;
    private final int size;
    private final int[] places;
    private final int[] scratch;

    // These run twice round the tour, so that no stretch wraps. The sums are of its legs, and of their reverses.
    private final int[] nodes;
    private final double[] forwards;
    private final double[] backwards;

    Tour(double[][] costs, int[] order) {
        this.costs = costs;
        size = order.length;
        places = new int[size];
        scratch = new int[size];
        nodes = new int[2 * size + 1];
        forwards = new double[nodes.length];
        backwards = new double[nodes.length];
        set(order);
    }

    void set(int[] order) {
        System.arraycopy(order, 0, nodes, 0, size);
        System.arraycopy(order, 0, nodes, size, size);
        nodes[2 * size] = order[0];
        for (int at = 0; at < size; at++) {
            places[nodes[at]] = at;
            forwards[at + 1] = forwards[at] + costs[nodes[at]][nodes[at + 1]];
            backwards[at + 1] = backwards[at] + costs[nodes[at + 1]][nodes[at]];
        }
        for (int at = 1; at <= size; at++) {
            forwards[size + at] = forwards[size] + forwards[at];
            backwards[size + at] = backwards[size] + backwards[at];
        }
    }

    /** Returns the nodes in order, from node 0. */
    int[] order() {
        return Arrays.copyOfRange(nodes, places[0], places[0] + size);
    }

    double cost() {
        return forwards[size];
    }

    double reversedCost() {
        return backwards[size];
    }

    /** Returns the node at an offset of 0 to the tour's size. */
    int after(int node, int offset) {
        return nodes[places[node] + offset];
    }

    /** Returns the offset of another node, from 1 to the tour's size. */
    int offset(int node, int other) {
        int offset = places[other] - places[node];
        return offset > 0 ? offset : offset + size;
    }

    /** Returns what walking the stretch between two offsets backwards would add to its cost. */
    double reversalCost(int node, int first, int last) {
        int from = places[node] + first;
        int to = places[node] + last;
        return (backwards[to] - backwards[from]) - (forwards[to] - forwards[from]);
    }

    /** Reverses the stretch between two offsets, both included. */
    void reverse(int node, int first, int last) {
        System.arraycopy(nodes, places[node], scratch, 0, size);
        for (int at = first; at <= last; at++) {
            scratch[at] = after(node, first + last - at);
        }
        set(scratch);
    }

    /** Takes the neighbouring stretches between some rising offsets in the opposite order, each still forwards. */
    void swapStretches(int node, int... bounds) {
        System.arraycopy(nodes, places[node], scratch, 0, size);
        int at = bounds[0];
        for (int stretch = bounds.length - 2; stretch >= 0; stretch--) {
            int length = bounds[stretch + 1] - bounds[stretch];
            System.arraycopy(nodes, places[node] + bounds[stretch], scratch, at, length);
            at += length;
        }
        set(scratch);
    }
}
