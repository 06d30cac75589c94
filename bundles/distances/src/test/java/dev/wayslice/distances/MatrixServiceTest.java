package dev.wayslice.distances;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Matrix;
import dev.wayslice.api.Point;
import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.testkit.RandomMaps;
import dev.wayslice.testkit.TextMaps;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class MatrixServiceTest {
    private static final Query SLOPE = Query.on(TextMaps.grid("""
            139#.
            """));

    private final MatrixPlanner planner = MatrixPlanner.create();

    @Test
    void costsOnTerrainDependOnTheDirectionAndAreInfiniteWithoutARoute() {
        Matrix matrix = planner.matrix(SLOPE, List.of(new Point(0, 0), new Point(2, 0), new Point(4, 0)));
        assertEquals(12, matrix.cost(0, 1));
        assertEquals(4, matrix.cost(1, 0));
        assertEquals(0, matrix.cost(2, 2));
        assertEquals(Double.POSITIVE_INFINITY, matrix.cost(0, 2));
    }

    @Test
    void refusesATargetInAWallUnlessItMaySnap() {
        List<Point> points = List.of(new Point(0, 0));
        List<Point> targets = List.of(new Point(3, 0));
        RefusedException refusal =
                assertThrows(RefusedException.class, () -> planner.matrix(SLOPE, points, targets, Progress.NONE));
        assertTrue(refusal.getMessage().contains("target 3,0 is in a wall"), refusal::getMessage);
        Matrix snapped = planner.matrix(SLOPE.withSnap(1), points, targets, Progress.NONE);
        assertEquals(List.of(new Point(2, 0)), snapped.targets());
        assertEquals(1, snapped.queryNotes().size());
    }

    @Test
    void refusesTooManyCostsAtOnce() {
        List<Point> points = Collections.nCopies(10_001, new Point(0, 0));
        RefusedException refusal = assertThrows(RefusedException.class, () -> planner.matrix(SLOPE, points));
        assertTrue(refusal.getMessage().contains("10001 x 10001"), refusal::getMessage);
    }

    @Test
    void noThreadOutlivesACallThatEndsIsCancelledOrFails() {
        Random random = new Random(1);
        Grid grid = RandomMaps.noise(random, 200, 200, 0.1);
        List<Point> points = Cases.points(random, grid, 30);
        Thread caller = Thread.currentThread();
        planner.matrix(Query.on(grid), points);
        assertNoWorkers();

        Progress cancel = halfWay(caller::interrupt);
        assertThrows(CancellationException.class, () -> planner.matrix(Query.on(grid), points, points, cancel));
        assertTrue(Thread.interrupted());
        assertNoWorkers();

        Progress fail = halfWay(() -> {
            throw new ArithmeticException();
        });
        assertThrows(ArithmeticException.class, () -> planner.matrix(Query.on(grid), points, points, fail));
        assertNoWorkers();
    }

    private static Progress halfWay(Runnable deed) {
        return done -> {
            if (done == 0.5) {
                deed.run();
            }
        };
    }

    private static void assertNoWorkers() {
        assertFalse(Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("wayslice-matrix")));
    }
}
