package dev.wayslice.benchmarks;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.scenes.MapGenerator;
import dev.wayslice.api.scenes.Recipe;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.jar.JarEntry;
import java.util.jar.JarInputStream;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * Eight clients upload maps, solve on them and delete them, while ever newer copies of the bundle of {@code jps} come and
 * go in the plug-in folder. Each cost is held against Dijkstra's in this process.
 */
final class ServerSoak {
    private static final int CLIENTS = 8;
    private static final int MAPS = 4;
    private static final int QUERIES = 20;
    private static final int SAMPLES = 4;
    private static final double ALLOWED_GROWTH_MEGABYTES = 8;

    /** The engine keeps the indexes of its last 256 maps, deleted or not, so the heap rises until those have come. */
    private static final int WARM_UP_UPLOADS = 300;

    private static final List<String> STRATEGIES = List.of("jps", "auto", "jps", "astar");

    private final ServerProcess server;
    private final List<Case> cases = new ArrayList<>();
    private final AtomicLong right = new AtomicLong();
    private final AtomicLong wrong = new AtomicLong();
    private final AtomicLong lost = new AtomicLong();
    private final AtomicLong uploads = new AtomicLong();
    private volatile boolean over;

    ServerSoak(ServerProcess server) throws IOException {
        this.server = server;
        Pathfinder pathfinder = Pathfinder.create();
        Random random = new Random(1);
        for (int seed = 0; seed < MAPS; seed++) {
            Path file = server.folder.resolve("rooms-" + seed + ".txt");
            Grid grid = MapGenerator.create()
                    .generate(Recipe.of(Recipe.Kind.ROOMS, 128, 128).withSeed(seed));
            Files.writeString(file, text(grid));
            List<Result> results = new ArrayList<>();
            for (int i = 0; i < QUERIES; i++) {
                Query query = Query.on(grid).from(floor(grid, random)).to(floor(grid, random));
                results.add(pathfinder.find(query.withStrategy("dijkstra")));
            }
            cases.add(new Case(file, results));
        }
    }

    private static String text(Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                text.append(grid.isWall(x, y) ? '#' : '.');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static Point floor(Grid grid, Random random) {
        Point cell;
        do {
            cell = new Point(random.nextInt(grid.width()), random.nextInt(grid.height()));
        } while (grid.isWall(cell.x(), cell.y()));
        return cell;
    }

    /** Returns whether every answer came and was right, and the heap stayed level. */
    boolean run(int seconds) throws IOException, InterruptedException {
        List<Thread> clients = new ArrayList<>();
        for (int seed = 0; seed < CLIENTS; seed++) {
            Random random = new Random(seed);
            clients.add(new Thread(() -> ask(random)));
        }
        clients.forEach(Thread::start);
        List<Double> heap = new ArrayList<>();
        int swaps = 0;
        try {
            System.out.println("soak: " + WARM_UP_UPLOADS + " uploads to warm up, and then " + seconds + " s");
            while (uploads.get() < WARM_UP_UPLOADS && lost.get() == 0) {
                swap(++swaps);
            }
            long began = System.nanoTime();
            while (heap.size() < SAMPLES) {
                swap(++swaps);
                if (System.nanoTime() - began > TimeUnit.SECONDS.toNanos(seconds) * (heap.size() + 1) / SAMPLES) {
                    heap.add(Math.rint(10 * server.liveMegabytes()) / 10);
                }
            }
        } finally {
            over = true;
            for (Thread client : clients) {
                client.join();
            }
        }
        System.out.println("soak: " + right + " right, " + wrong + " wrong and " + lost + " lost answers; " + uploads
                + " uploads, " + swaps + " swaps; live heap in MB after each quarter " + heap);
        return wrong.get() + lost.get() == 0 && heap.get(SAMPLES - 1) - heap.get(0) <= ALLOWED_GROWTH_MEGABYTES;
    }

    private void ask(Random random) {
        while (!over) {
            Case next = cases.get(random.nextInt(MAPS));
            try {
                String map = server.upload(next.file());
                uploads.incrementAndGet();
                for (Result known : next.results()) {
                    String strategy = STRATEGIES.get(random.nextInt(STRATEGIES.size()));
                    String options = ServerProcess.options(known.start(), known.goal(), strategy);
                    double cost = ServerProcess.cost(server.post(map + "/solve", options));
                    boolean agrees =
                            known.route().isPresent() ? Math.abs(cost - known.cost()) < 1e-6 : Double.isInfinite(cost);
                    (agrees ? right : wrong).incrementAndGet();
                }
                server.call("DELETE", map, new byte[0]);
            } catch (IOException | RuntimeException failed) {
                if (lost.incrementAndGet() <= 5) {
                    System.err.println(failed);
                }
            }
        }
    }

    /** Puts a new version in place of the last, or now and then takes it away, and waits until the server has followed. */
    private void swap(int count) throws IOException, InterruptedException {
        Path jar = server.plugins.resolve("jps.jar");
        boolean removes = count % 3 == 0;
        if (removes) {
            Files.delete(jar);
        } else {
            Files.move(copy("999.0." + count), jar, StandardCopyOption.ATOMIC_MOVE);
        }
        String sign = removes ? "\"999.0." : "\"999.0." + count + "\"";
        for (int tries = 0; server.call("GET", "api/plugins", new byte[0]).contains(sign) == removes; tries++) {
            if (tries > 300) {
                throw new IOException("The server did not follow swap " + count + ".");
            }
            Thread.sleep(100);
        }
    }

    private Path copy(String version) throws IOException {
        Path shipped;
        try (Stream<Path> jars = Files.list(server.home.resolve("bundles"))) {
            shipped = jars.filter(jar -> jar.toString().contains("search-jps"))
                    .findFirst()
                    .orElseThrow();
        }
        Path copy = server.folder.resolve("jps.part");
        try (JarInputStream in = new JarInputStream(Files.newInputStream(shipped))) {
            Manifest manifest = in.getManifest();
            manifest.getMainAttributes().putValue("Bundle-Version", version);
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(copy), manifest)) {
                for (JarEntry entry = in.getNextJarEntry(); entry != null; entry = in.getNextJarEntry()) {
                    out.putNextEntry(new JarEntry(entry.getName()));
                    in.transferTo(out);
                }
            }
        }
        return copy;
    }

    private record Case(Path file, List<Result> results) {}
}
