package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.search.hierarchy.contraction.Hierarchy;
import java.util.Arrays;

/**
 * Lower bounds on distances in the core, from each node's distances to and from some far-flung nodes. Each landmark
 * gives two slopes, on which no arc drops by more than it costs: so the drop from a node to the goal never
 * overestimates. Nodes are counted from the core's first.
 */
final class CoreLandmarks {
    private static final int MOST = 64;
    private static final int FEWEST = 16;

    /** How many slopes one search goes by: the steepest between its ends. */
    private static final int USED = 8;

    /** Even slopes are distances to a landmark; odd ones are distances from it, which count as depths. */
    private final double[][] slopes;

    private final int coreStart;
    private final boolean symmetric;

    CoreLandmarks(Hierarchy hierarchy, long mostBytes, Workload workload) {
        coreStart = hierarchy.contracted;
        symmetric = hierarchy.symmetric;
        int size = hierarchy.size - coreStart;
        long affordable = mostBytes / ((symmetric ? 8L : 16L) * size);
        slopes = new double[2 * (int) Math.max(FEWEST, Math.min(MOST, affordable))][];
        CoreDistances search = new CoreDistances(hierarchy, workload);
        double[] nearest = search.from(hierarchy.forward, farthest(hierarchy, new double[size]));
        for (int slope = 0; slope < slopes.length; slope += 2) {
            int[] landmarks = farthest(hierarchy, nearest);
            slopes[slope] = search.from(hierarchy.backward, landmarks);
            slopes[slope + 1] = symmetric ? slopes[slope] : search.from(hierarchy.forward, landmarks);
            for (int node = 0; node < size; node++) {
                nearest[node] = slope == 0 ? slopes[0][node] : Math.min(nearest[node], slopes[slope][node]);
            }
        }
    }

    long bytes() {
        return (symmetric ? 4L : 8L) * slopes.length * slopes[0].length;
    }

    /** Returns the node with the greatest distance in each region, so that one search serves all regions. */
    private int[] farthest(Hierarchy hierarchy, double[] distance) {
        int[] farthest = new int[distance.length];
        Arrays.fill(farthest, -1);
        for (int node = 0; node < distance.length; node++) {
            int region = hierarchy.region(coreStart + node) - coreStart;
            if (farthest[region] < 0 || distance[node] > distance[farthest[region]]) {
                farthest[region] = node;
            }
        }
        return Arrays.stream(farthest).filter(node -> node >= 0).toArray();
    }

    /** The estimate for one search at a time. */
    final class Guide {
        private final double[] drops = new double[USED];
        private final int[] chosen = new int[USED];
        private final double[][] heights = new double[USED][];
        private final double[] signs = new double[USED];
        private final double[] goalHeights = new double[USED];

        /** Chooses the slopes for a query, given upward searches that have both reached the core. */
        void aim(UpwardSearch fromStart, UpwardSearch fromGoal) {
            choose(fromStart.nearestEntrance() - coreStart, fromGoal.nearestEntrance() - coreStart);
            for (int used = 0; used < USED; used++) {
                heights[used] = slopes[chosen[used]];
                signs[used] = sign(chosen[used]);
                double height = Double.NEGATIVE_INFINITY;
                for (int i = fromGoal.entranceStart(); i < fromGoal.reachedCount(); i++) {
                    int exit = fromGoal.reached(i);
                    height = Math.max(height, signs[used] * heights[used][exit - coreStart] - fromGoal.distance(exit));
                }
                goalHeights[used] = height;
            }
        }

        /** Returns a consistent lower bound on the cost from a node to the goal. */
        double estimate(int node) {
            // Positive doubles are ordered as their bits are, and longs have a cheaper maximum.
            long most = 0;
            for (int used = 0; used < USED; used++) {
                double drop = signs[used] * heights[used][node] - goalHeights[used];
                most = Math.max(most, Double.doubleToRawLongBits(drop));
            }
            return Double.longBitsToDouble(most);
        }

        private void choose(int from, int to) {
            Arrays.fill(drops, Double.NEGATIVE_INFINITY);
            for (int slope = 0; slope < slopes.length; slope++) {
                double drop = sign(slope) * (slopes[slope][from] - slopes[slope][to]);
                int place = USED;
                while (place > 0 && drop > drops[place - 1]) {
                    place--;
                }
                if (place < USED) {
                    System.arraycopy(drops, place, drops, place + 1, USED - 1 - place);
                    System.arraycopy(chosen, place, chosen, place + 1, USED - 1 - place);
                    drops[place] = drop;
                    chosen[place] = slope;
                }
            }
        }

        private static int sign(int slope) {
            return 1 - 2 * (slope & 1);
        }
    }
}
