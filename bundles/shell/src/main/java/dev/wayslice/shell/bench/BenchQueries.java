package dev.wayslice.shell.bench;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.shell.queries.FileQuery;
import dev.wayslice.shell.queries.Patch;
import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.queries.QueryLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Chooses the queries of a comparison. */
public final class BenchQueries {
    /** The most queries of a comparison, which keeps them all in memory. */
    public static final int MOST_KEPT = 1_000_000;

    private static final int MOST_MISSES_IN_A_ROW = 100_000;

    private BenchQueries() {}

    /** Reads a file's queries, with its lengths if they are to be used. A comparison has no place for a bad one. */
    public static List<BenchQuery> read(QueryFile file, LoadedMap map, boolean withLengths) throws IOException {
        List<BenchQuery> queries = new ArrayList<>();
        Path name = file.name();
        for (QueryLine line = file.next(); line != null; line = file.next()) {
            BenchQuery query;
            try {
                FileQuery fileQuery = line.query();
                Point from = floor(map, line.grid(), fileQuery.fromX(), fileQuery.fromY());
                Point to = floor(map, line.grid(), fileQuery.toX(), fileQuery.toY());
                query = new BenchQuery(
                        from, to, withLengths ? fileQuery.length() : Double.NaN, fileQuery.tolerance(), line.patches());
            } catch (RefusedException bad) {
                throw new BadFileException(name, Message.of("line ", line.number(), ": ", bad.explanation()));
            }
            if (queries.size() == MOST_KEPT) {
                throw new BadFileException(
                        name, "it is over the limit of " + MOST_KEPT + " queries for bench; shorten it, or use batch.");
            }
            queries.add(query);
        }
        return queries;
    }

    private static Point floor(LoadedMap map, Grid grid, double x, double y) {
        Point cell = map.units().cellAt(x, y);
        if (grid.isWall(cell.x(), cell.y())) {
            String where = grid.contains(cell.x(), cell.y()) ? "in a wall" : "off the map";
            throw new RefusedException("The end " + map.units().write(cell) + " is " + where + "; correct it.");
        }
        return cell;
    }

    /** Returns at most so many queries, evenly spread, since a scenario runs from short routes to long ones. */
    public static List<BenchQuery> sample(List<BenchQuery> queries, int count) {
        if (count >= queries.size()) {
            return queries;
        }
        List<BenchQuery> sample = new ArrayList<>(count);
        int taken = 0;
        for (long i = 0; i < count; i++) {
            int index = (int) (i * queries.size() / count);
            // A query that is left out passes its changes on.
            List<Patch> patches = new ArrayList<>();
            while (taken <= index) {
                patches.addAll(queries.get(taken++).patches());
            }
            BenchQuery query = queries.get(index);
            sample.add(new BenchQuery(query.from(), query.to(), query.best(), query.tolerance(), List.copyOf(patches)));
        }
        return sample;
    }

    /**
     * Returns seeded random pairs of cells that a route joins. A pair without one is answered with no search, and would
     * say nothing of a strategy. It stops short of the count when the time is up.
     */
    public static List<BenchQuery> random(Pathfinder pathfinder, Query plain, long seed, int count, long mostNanos) {
        Grid grid = plain.grid();
        Random random = new Random(seed);
        List<BenchQuery> queries = new ArrayList<>();
        long began = System.nanoTime();
        int misses = 0;
        while (queries.size() < count && (queries.isEmpty() || System.nanoTime() - began < mostNanos)) {
            BenchQuery query = BenchQuery.between(anyFloor(grid, random), anyFloor(grid, random));
            if (hasRoute(pathfinder, query.applyTo(plain))) {
                queries.add(query);
                misses = 0;
            } else if (++misses == MOST_MISSES_IN_A_ROW) {
                throw tooLittleFloor();
            }
        }
        return queries;
    }

    private static boolean hasRoute(Pathfinder pathfinder, Query query) {
        try {
            return TimedStrategy.answer(pathfinder, query).status() == Status.FOUND;
        } catch (RefusedException refused) {
            if (query.clearance() == 0) {
                throw refused;
            }
            return false;
        }
    }

    private static Point anyFloor(Grid grid, Random random) {
        for (int misses = 0; misses < MOST_MISSES_IN_A_ROW; misses++) {
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            if (!grid.isWall(x, y)) {
                return new Point(x, y);
            }
        }
        throw tooLittleFloor();
    }

    private static RefusedException tooLittleFloor() {
        return new RefusedException(
                "This map has too little joined floor for random queries; give a file of them, or --from and --to.");
    }
}
