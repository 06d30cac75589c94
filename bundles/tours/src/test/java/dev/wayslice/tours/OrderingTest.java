package dev.wayslice.tours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayslice.api.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The two ways to order a table of costs. */
class OrderingTest {
    /** Distances between random points, plus a charge for climbing that makes them differ by direction. */
    private static double[][] hilly(Random random, int nodes) {
        double[][] points = new double[nodes][];
        Arrays.setAll(points, node -> random.doubles(3).toArray());
        double[][] costs = new double[nodes][nodes];
        for (int from = 0; from < nodes; from++) {
            for (int to = 0; to < nodes; to++) {
                costs[from][to] = Math.hypot(points[from][0] - points[to][0], points[from][1] - points[to][1])
                        * (1 + Math.max(0, points[to][2] - points[from][2]));
            }
        }
        return costs;
    }

    private static double cost(double[][] costs, int[] tour) {
        assertThat(tour)
                .startsWith(0)
                .containsExactlyInAnyOrder(IntStream.range(0, costs.length).toArray());
        return IntStream.range(0, tour.length)
                .mapToDouble(at -> costs[tour[at]][tour[(at + 1) % tour.length]])
                .sum();
    }

    private static double byTryingAll(double[][] costs, int at, int visited) {
        return IntStream.range(1, costs.length)
                .filter(next -> (visited >> next & 1) == 0)
                .mapToDouble(next -> costs[at][next] + byTryingAll(costs, next, visited | 1 << next))
                .min()
                .orElse(costs[at][0]);
    }

    private static int[] searched(double[][] costs) {
        return new IteratedLocalSearch(costs)
                .improve(IntStream.range(0, costs.length).toArray(), Progress.NONE);
    }

    @Test
    void heldKarpFindsTheCheapestOfAllOrders() {
        for (int seed = 0; seed < 24; seed++) {
            double[][] costs = hilly(new Random(seed), 1 + seed % 8);

            assertThat(cost(costs, HeldKarp.tour(costs)))
                    .as("seed %d", seed)
                    .isCloseTo(byTryingAll(costs, 0, 1), within(1e-12));
        }
    }

    @Test
    void localSearchFindsTheProvenBestOfSixteenStops() {
        for (int seed = 0; seed < 5; seed++) {
            double[][] costs = hilly(new Random(seed), 17);

            assertThat(cost(costs, searched(costs)))
                    .as("seed %d", seed)
                    .isCloseTo(cost(costs, HeldKarp.tour(costs)), within(1e-9));
        }
    }

    @Test
    void aShuffledLatticeIsTouredInUnitStepsAndAlwaysAlike() {
        List<Integer> cells = new ArrayList<>(IntStream.range(0, 64).boxed().toList());
        Collections.shuffle(cells, new Random(1));
        double[][] costs = cells.stream()
                .map(from -> cells.stream()
                        .mapToDouble(to -> Math.hypot(from % 8 - to % 8, (from >> 3) - (to >> 3)))
                        .toArray())
                .toArray(double[][]::new);
        int[] tour = searched(costs);

        assertThat(cost(costs, tour)).isEqualTo(64);
        assertThat(searched(costs)).isEqualTo(tour);
    }
}
