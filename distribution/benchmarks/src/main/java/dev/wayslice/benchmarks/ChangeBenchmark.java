package dev.wayslice.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.wayslice.api.Field;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Status;
import dev.wayslice.api.field.FieldPlanner;
import dev.wayslice.api.field.FieldQuery;
import dev.wayslice.api.service.Pathfinder;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Times an edit with a short query on a small and a large map, and a frame of the manual's game loop. */
final class ChangeBenchmark {
    private static final double MOST_GROWTH = 3;
    private static final int ROUNDS = 9;
    private static final int EDITS = 3000;
    private static final int FRAMES = 200;
    private static final int STEPS = 8;
    private static final int ROOM = 32;

    private final ThreadMXBean thread = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final Random random = new Random(1);

    private ChangeBenchmark() {}

    /** Prints the figures, and returns whether the large map stays within its share of the small one's time. */
    static boolean run() {
        ChangeBenchmark benchmark = new ChangeBenchmark();
        boolean holds = true;
        System.out.println(
                "| ground | 512 x 512, µs | 4,096 x 4,096, µs | garbage, bytes |\n| --- | ---: | ---: | ---: |");
        for (String ground : List.of("open", "rooms", "terrain")) {
            double[] small = benchmark.editAndQuery(benchmark.map(ground, 512));
            double[] large = benchmark.editAndQuery(benchmark.map(ground, 4096));
            System.out.printf(Locale.ROOT, "| %s | %.1f | %.1f | %.0f |%n", ground, small[0], large[0], large[1]);
            holds &= large[0] <= MOST_GROWTH * small[0];
        }
        System.out.printf(Locale.ROOT, "%nA frame of the game loop: %.0f µs%n", benchmark.frame());
        return holds;
    }

    private Grid map(String ground, int side) {
        GridBuilder map = Grid.builder(side, side);
        double[] row = new double[side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                boolean wall = (x % ROOM == 0 && y % ROOM != ROOM / 2) || (y % ROOM == 0 && x % ROOM != ROOM / 2);
                row[x] = ground.equals("terrain") ? 1 + random.nextInt(4) : 1;
                row[x] = wall && ground.equals("rooms") ? Double.POSITIVE_INFINITY : row[x];
            }
            map.costs(y, row, 0);
        }
        return map.build();
    }

    /** Returns the median microseconds, and the bytes, for blocking a cell and walking round it. */
    private double[] editAndQuery(Grid map) {
        Pathfinder pathfinder = Pathfinder.create();
        double[] micros = new double[ROUNDS];
        long bytes = 0;
        for (int round = 0; round < ROUNDS; round++) {
            bytes = -thread.getCurrentThreadAllocatedBytes();
            long began = thread.getCurrentThreadCpuTime();
            for (int edit = 0; edit < EDITS; edit++) {
                int x = (ROOM * random.nextInt(map.width() / ROOM)) + random.nextInt(2, ROOM - STEPS - 2);
                int y = (ROOM * random.nextInt(map.height() / ROOM)) + random.nextInt(2, ROOM - 2);
                Point cell = new Point(x + (STEPS / 2), y);
                Query query = Query.on(map.withBlocked(cell, cell)).from(x, y).to(x + STEPS, y);
                if (pathfinder.find(query).status() != Status.FOUND) {
                    throw new IllegalStateException("There is no way round " + cell + ".");
                }
            }
            micros[round] = (thread.getCurrentThreadCpuTime() - began) / 1e3 / EDITS;
            bytes += thread.getCurrentThreadAllocatedBytes();
        }
        Arrays.sort(micros);
        return new double[] {micros[ROUNDS / 2], (double) bytes / EDITS};
    }

    /** Returns the median microseconds of a frame in which a door opens or shuts and 200 units take a step. */
    private double frame() {
        Grid map = map("rooms", 512);
        List<Point> doors = new ArrayList<>();
        Point[] units = new Point[200];
        for (int i = 0; i < units.length; i++) {
            doors.add(new Point(ROOM * random.nextInt(1, 16), (ROOM * random.nextInt(16)) + (ROOM / 2)));
            units[i] = new Point((ROOM * random.nextInt(16)) + 5, (ROOM * random.nextInt(16)) + 5);
        }
        FieldPlanner fields = FieldPlanner.create();
        Field flow = fields.field(FieldQuery.to(Query.on(map), List.of(new Point(270, 270))));
        double[] micros = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long began = thread.getCurrentThreadCpuTime();
            for (int frame = 0; frame < FRAMES; frame++) {
                Point door = doors.get(random.nextInt(doors.size()));
                map = map.isWall(door.x(), door.y()) ? map.withCleared(door, door) : map.withBlocked(door, door);
                flow = fields.update(flow, map);
                for (int i = 0; i < units.length; i++) {
                    Point at = units[i];
                    if (flow.nextX(at.x(), at.y()) >= 0) {
                        units[i] = new Point(flow.nextX(at.x(), at.y()), flow.nextY(at.x(), at.y()));
                    }
                }
            }
            micros[round] = (thread.getCurrentThreadCpuTime() - began) / 1e3 / FRAMES;
        }
        Arrays.sort(micros);
        return micros[ROUNDS / 2];
    }
}
