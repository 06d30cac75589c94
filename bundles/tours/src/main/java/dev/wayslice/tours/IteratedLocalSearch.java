package dev.wayslice.tours;

import dev.wayslice.api.Progress;
import dev.wayslice.grid.Ints;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/**
 * Finds a good tour where costs need not be the same both ways. It improves the tour by reversing a stretch (2-opt) or
 * exchanging two (3-opt) until neither gains, disturbs it by a double bridge, and does so again. Its work is a count
 * and its choices are seeded, so one table always gets the same tour.
 */
final class IteratedLocalSearch {
    private static final int NEIGHBOURS = 10;
    private static final int ROUNDS_PER_STOP = 60;

    /** A round takes time in step with the number of stops; this bounds rounds times stops. */
    private static final int MOST_WORK = 10_000_000;

    /** Each stretch of a double bridge has at most this many stops. */
    private static final int LONGEST_STRETCH = 30;

    /** The search goes on from a tour that is dearer than the best by up to this many mean legs. */
    private static final double SLACK_LEGS = 1.5;

    /** A gain below this share of the sums that it was taken from is rounding. */
    private static final double ROUNDING = 1e-12;

    private final double[][] costs;
    private final int size;
    private final int[][] nearest;
    private final Ints waiting = new Ints();
    private final boolean[] isWaiting;
    private final Random random = new Random(1);

    IteratedLocalSearch(double[][] costs) {
        this.costs = costs;
        size = costs.length;
        isWaiting = new boolean[size];
        nearest = new int[size][];
        Arrays.setAll(
                nearest,
                from -> IntStream.range(0, costs.length)
                        .filter(to -> to != from)
                        .boxed()
                        .sorted(Comparator.comparingDouble(to -> costs[from][to]))
                        .limit(NEIGHBOURS)
                        .mapToInt(Integer::intValue)
                        .toArray());
    }

    /** Returns a tour, from node 0, that costs no more than a given one of at least four nodes. */
    int[] improve(int[] first, Progress progress) {
        Tour tour = new Tour(costs, first);
        int[] best = first;
        int[] current = first;
        double least = tour.cost();
        tour.set(nearestFirst());
        wake(first);
        int rounds = Math.min(ROUNDS_PER_STOP * size, MOST_WORK / size);
        for (int round = 0; round < rounds; round++) {
            descend(tour);
            double slack = SLACK_LEGS * (1 - (double) round / rounds) / size;
            if (round == 0 || tour.cost() <= least * (1 + slack)) {
                current = tour.order();
            } else {
                tour.set(current);
            }
            if (tour.cost() < least) {
                least = tour.cost();
                best = current;
            }
            disturb(tour);
            if (round % 256 == 0) {
                progress.report((double) round / rounds);
            }
        }
        return best;
    }

    /** Returns the tour that always goes on to the nearest stop that is left. */
    private int[] nearestFirst() {
        int[] order = IntStream.range(0, size).toArray();
        for (int at = 1; at < size; at++) {
            double[] from = costs[order[at - 1]];
            for (int other = at + 1; other < size; other++) {
                if (from[order[other]] < from[order[at]]) {
                    int nearer = order[other];
                    order[other] = order[at];
                    order[at] = nearer;
                }
            }
        }
        return order;
    }

    private void disturb(Tour tour) {
        int node = random.nextInt(size);
        int[] bounds = {1, 0, 0, 0};
        for (int i = 1; i < bounds.length; i++) {
            bounds[i] = bounds[i - 1] + 1 + random.nextInt(Math.min(LONGEST_STRETCH, (size - 1) / 3));
        }
        swap(tour, node, bounds);
    }

    private void descend(Tour tour) {
        while (!waiting.isEmpty()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            int node = waiting.pop();
            isWaiting[node] = false;
            improveAt(tour, node);
        }
    }

    /** Makes the first move that gains by giving a node a nearer successor. */
    private void improveAt(Tour tour, int node) {
        int next = tour.after(node, 1);
        int previous = tour.after(node, size - 1);
        double leastGain = ROUNDING * (tour.cost() + tour.reversedCost());
        for (int near : nearest[node]) {
            int offset = tour.offset(node, near);
            if (offset == 1) {
                continue;
            }
            int before = tour.after(node, offset - 1);
            int beyond = tour.after(node, offset + 1);
            double gain = costs[node][next] - costs[node][near];
            if (gain + costs[near][beyond] - costs[next][beyond] - tour.reversalCost(node, 1, offset) > leastGain) {
                wake(node, next, near, beyond);
                tour.reverse(node, 1, offset);
                return;
            }
            double turnedGain =
                    costs[previous][node] + costs[before][near] - costs[node][near] - costs[previous][before];
            if (turnedGain - tour.reversalCost(node, 0, offset - 1) > leastGain) {
                wake(node, previous, near, before);
                tour.reverse(node, 0, offset - 1);
                return;
            }
            if (gain > 0 && exchange(tour, node, offset, gain)) {
                return;
            }
        }
    }

    /** Looks for the end of a second stretch, which begins at an offset and would gain by coming before the first. */
    private boolean exchange(Tour tour, int node, int offset, double gainSoFar) {
        int next = tour.after(node, 1);
        int before = tour.after(node, offset - 1);
        double freed = gainSoFar + costs[before][tour.after(node, offset)];
        for (int near : nearest[before]) {
            double gain = freed - costs[before][near];
            if (gain <= 0) {
                break;
            }
            int end = tour.offset(node, near);
            int last = tour.after(node, end - 1);
            if (end > offset && gain + costs[last][near] - costs[last][next] > ROUNDING * tour.cost()) {
                swap(tour, node, 1, offset, end);
                return true;
            }
        }
        return false;
    }

    private void swap(Tour tour, int node, int... bounds) {
        for (int bound : bounds) {
            wake(tour.after(node, bound - 1), tour.after(node, bound));
        }
        tour.swapStretches(node, bounds);
    }

    private void wake(int... nodes) {
        for (int node : nodes) {
            if (!isWaiting[node]) {
                isWaiting[node] = true;
                waiting.add(node);
            }
        }
    }
}
