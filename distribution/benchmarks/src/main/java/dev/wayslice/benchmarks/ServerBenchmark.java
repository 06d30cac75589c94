package dev.wayslice.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times a real server against a process for each query, and then runs the {@link ServerSoak}. */
public final class ServerBenchmark {
    private static final double WANTED_RATIO = 300;
    private static final double WANTED_DRAG_MILLIS = 50;
    private static final int PROCESSES = 11;
    private static final int REQUESTS = 5000;
    private static final int MOVES = 200;
    private static final int SOAK_SECONDS = 60;
    private static final List<String> PARTS = List.of("speed", "soak");

    private ServerBenchmark() {}

    /** Takes an installation's folder and perhaps {@code speed} or {@code soak}. Exits with 1 if a target is missed. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> parts = arguments.length > 1 ? List.of(arguments[1]) : PARTS;
        if (!PARTS.containsAll(parts)) {
            throw new IllegalArgumentException("Give one of " + PARTS + ", or nothing for both.");
        }
        boolean met = true;
        try (ServerProcess server = new ServerProcess(Path.of(arguments[0]).toAbsolutePath())) {
            if (parts.contains("speed")) {
                met &= againstProcess(server);
                met &= drag(server);
            }
            if (parts.contains("soak")) {
                met &= new ServerSoak(server).run(SOAK_SECONDS);
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean againstProcess(ServerProcess server) throws IOException, InterruptedException {
        Path file = server.home.resolve("examples/rooms.txt");
        double cost = 0;
        double[] processes = new double[PROCESSES];
        for (int i = 0; i < PROCESSES; i++) {
            long began = System.nanoTime();
            cost = ServerProcess.cost(server.run("solve", file.toString(), "--json"));
            processes[i] = millisSince(began);
        }
        String solve = server.upload(file) + "/solve";
        double[] requests = new double[REQUESTS];
        for (int i = 0; i < REQUESTS; i++) {
            long began = System.nanoTime();
            String result = server.post(solve, "{}");
            requests[i] = millisSince(began);
            if (ServerProcess.cost(result) != cost) {
                throw new IllegalStateException("The process found " + cost + ", but the server " + result);
            }
        }
        double ratio = share(processes, 0.5) / share(requests, 0.5);
        System.out.printf(
                Locale.ROOT,
                "solve: a process %.0f ms, a request %.3f ms (the first 200: %.3f ms), %.0f times as fast%n",
                share(processes, 0.5),
                share(requests, 0.5),
                share(Arrays.copyOf(requests, 200), 0.5),
                ratio);
        return ratio >= WANTED_RATIO;
    }

    /** Asks as the page does while a goal is dragged across a picture. The browser's painting is not included. */
    private static boolean drag(ServerProcess server) throws IOException, InterruptedException {
        Path file = server.folder.resolve("maze.png");
        server.run("generate", "maze", "1001x1001", "--corridor", "8", "--out", file.toString());
        String solve = server.upload(file) + "/solve?format=scene&trace=false";
        double[] moves = new double[MOVES];
        for (int i = 0; i < MOVES; i++) {
            int at = 20 + (i * 960 / MOVES);
            long began = System.nanoTime();
            server.post(solve, "{\"to\":[" + at + "," + at + "],\"snap\":8}");
            moves[i] = millisSince(began);
        }
        System.out.printf(
                Locale.ROOT,
                "drag: median %.1f ms, 95th percentile %.1f ms, the first move %.0f ms%n",
                share(moves, 0.5),
                share(moves, 0.95),
                moves[0]);
        return share(moves, 0.95) <= WANTED_DRAG_MILLIS;
    }

    private static double millisSince(long began) {
        return (double) (System.nanoTime() - began) / 1e6;
    }

    /** Returns the time that a share of the times are within. */
    private static double share(double[] times, double share) {
        return Arrays.stream(times).sorted().toArray()[(int) (times.length * share)];
    }
}
