package dev.wayslice.tours;

/** The cheapest tour, by dynamic programming over the sets of stops (Held and Karp, 1962). */
final class HeldKarp {
    /** Time and memory double with each stop. */
    static final int MOST_STOPS = 15;

    private HeldKarp() {}

    /** Returns the nodes in order, from node 0. */
    static int[] tour(double[][] costs) {
        int nodes = costs.length;
        int all = (1 << (nodes - 1)) - 1;
        // By the set of stops that are left and the node at hand: the cost of the rest, and the next node.
        double[] rest = new double[(all + 1) * nodes];
        byte[] next = new byte[rest.length];
        for (int left = 0; left <= all; left++) {
            for (int node = 0; node < nodes; node++) {
                int state = left * nodes + node;
                rest[state] = left == 0 ? costs[node][0] : Double.POSITIVE_INFINITY;
                for (int untried = left; untried != 0; untried &= untried - 1) {
                    int stop = Integer.numberOfTrailingZeros(untried) + 1;
                    double cost = costs[node][stop] + rest[without(left, stop) * nodes + stop];
                    if (cost < rest[state]) {
                        rest[state] = cost;
                        next[state] = (byte) stop;
                    }
                }
            }
        }
        int[] tour = new int[nodes];
        int left = all;
        for (int at = 1; at < nodes; at++) {
            tour[at] = next[left * nodes + tour[at - 1]];
            left = without(left, tour[at]);
        }
        return tour;
    }

    private static int without(int stops, int stop) {
        return stops & ~(1 << (stop - 1));
    }
}
