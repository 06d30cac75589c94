package dev.wayslice.shell;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.queries.QueryLine;
import dev.wayslice.shell.queries.Trip;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Chooses the queries of a comparison. */
final class Trials {
    /** The most queries of a comparison, which keeps them all in memory. */
    static final int MOST_KEPT = 1_000_000;

    private static final int MOST_MISSES_IN_A_ROW = 100_000;

    private Trials() {}

    /** Reads a file's queries, with its lengths if they are to be used. A comparison has no place for a bad one. */
    static List<Trial> read(QueryFile file, Path name, Subject subject, boolean withLengths) throws IOException {
        List<Trial> trials = new ArrayList<>();

        for (QueryLine line = file.next(); line != null; line = file.next()) {
            Trial trial;
            try {
                Trip trip = file.parse(line);
                Point from = floor(subject, trip.fromX(), trip.fromY());
                Point to = floor(subject, trip.toX(), trip.toY());
                trial = withLengths ? new Trial(from, to, trip.length(), trip.tolerance()) : Trial.between(from, to);
            } catch (RefusedException bad) {
                throw new BadFileException(name, Message.of("line ", line.number(), ": ", bad.explanation()));
            }
            if (trials.size() == MOST_KEPT) {
                throw new BadFileException(
                        name, "it is over the limit of " + MOST_KEPT + " queries for bench; shorten it, or use batch.");
            }
            trials.add(trial);
        }
        return trials;
    }

    private static Point floor(Subject subject, double x, double y) {
        Point cell = subject.units().cellAt(x, y);
        if (subject.grid().isWall(cell.x(), cell.y())) {
            String where = subject.grid().contains(cell.x(), cell.y()) ? "in a wall" : "off the map";
            throw new RefusedException("The end " + subject.units().write(cell) + " is " + where + "; correct it.");
        }
        return cell;
    }

    /** Returns at most so many trials, evenly spread, since a scenario runs from short routes to long ones. */
    static List<Trial> sample(List<Trial> trials, int count) {
        if (count >= trials.size()) {
            return trials;
        }
        List<Trial> sample = new ArrayList<>(count);
        for (long i = 0; i < count; i++) {
            sample.add(trials.get((int) (i * trials.size() / count)));
        }
        return sample;
    }

    /**
     * Returns seeded random pairs of cells that a route joins. A pair without one is answered with no search, and would
     * say nothing of a strategy. It stops short of the count when the time is up.
     */
    static List<Trial> random(Pathfinder pathfinder, Query plain, long seed, int count, long mostNanos) {
        Grid grid = plain.grid();
        Random random = new Random(seed);
        List<Trial> trials = new ArrayList<>();
        long began = System.nanoTime();
        int misses = 0;
        while (trials.size() < count && (trials.isEmpty() || System.nanoTime() - began < mostNanos)) {
            Trial trial = Trial.between(anyFloor(grid, random), anyFloor(grid, random));
            if (hasRoute(pathfinder, trial.put(plain))) {
                trials.add(trial);
                misses = 0;
            } else if (++misses == MOST_MISSES_IN_A_ROW) {
                throw tooLittleFloor();
            }
        }
        return trials;
    }

    private static boolean hasRoute(Pathfinder pathfinder, Query query) {
        try {
            return Contender.answer(pathfinder, query).status() == Status.FOUND;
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
