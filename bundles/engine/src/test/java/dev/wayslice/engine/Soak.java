package dev.wayslice.engine;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Run by {@link StoreTest} in a small heap: its edited maps add up to several times that heap. */
final class Soak {
    private static final int SIDE = 640;
    private static final int ROUNDS = 5;
    private static final int THREADS = 3;
    private static final int EDITS = 120;
    private static final long MOST_GROWTH = 4 << 20;
    private static final Point WALL = new Point(0, 0);

    private final Pathfinder pathfinder = Pathfinder.create();
    private final Grid base = dots();

    private Soak() {}

    public static void main(String[] arguments) {
        Soak soak = new Soak();
        List<Long> live = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            List<CompletableFuture<Void>> workers = new ArrayList<>();
            for (int thread = 0; thread < THREADS; thread++) {
                Random random = new Random(round * THREADS + thread);
                workers.add(CompletableFuture.runAsync(() -> soak.work(random), work -> new Thread(work).start()));
            }
            workers.forEach(CompletableFuture::join);
            System.gc();
            live.add(Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        }
        // The engine survives a full heap by emptying its store, so every round is checked, not just the last.
        for (long bytes : live) {
            if (Math.abs(bytes - live.get(0)) > MOST_GROWTH) {
                throw new AssertionError("The live heap after each round was " + live);
            }
        }
    }

    private static Grid dots() {
        GridBuilder dots = Grid.builder(SIDE, SIDE);
        for (int y = 0; y < SIDE; y += 8) {
            for (int x = 0; x < SIDE; x += 8) {
                dots.block(x, y);
            }
        }
        return dots.build();
    }

    private void work(Random random) {
        for (int edit = 0; edit < EDITS; edit++) {
            Point blocked = new Point(random.nextInt(SIDE), 8 * random.nextInt(SIDE / 8));
            Query query =
                    Query.on(base.withBlocked(blocked, blocked)).from(4, 4).to(random.nextInt(60), 44);
            switch (random.nextInt(8)) {
                case 0, 1 -> expectRefusal(query.from(WALL));
                case 2 -> expect(query.withTimeout(Duration.ZERO), Status.LIMIT_REACHED);
                case 3 ->
                    expect(
                            query.withTimeout(Duration.ofNanos(random.nextInt(500_000))),
                            Status.FOUND,
                            Status.LIMIT_REACHED);
                case 4 -> {
                    Thread.currentThread().interrupt();
                    expect(query.withClearance(1), Status.CANCELLED);
                    Thread.interrupted();
                }
                case 5 -> expect(query.withGrid(base), Status.FOUND);
                case 6 -> expect(query.withStrategy("astar"), Status.FOUND);
                default -> expect(query, Status.FOUND);
            }
        }
    }

    private void expect(Query query, Status first, Status... others) {
        Set<Status> allowed = EnumSet.of(first, others);
        Status status = pathfinder.find(query).status();
        if (!allowed.contains(status)) {
            throw new AssertionError("Got " + status + " instead of " + allowed);
        }
    }

    private void expectRefusal(Query query) {
        try {
            pathfinder.find(query);
        } catch (RefusedException expected) {
            return;
        }
        throw new AssertionError("A start in a wall was accepted");
    }
}
