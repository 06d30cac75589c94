package dev.wayslice.shell;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.queries.QueryLine;
import dev.wayslice.shell.queries.Trip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Takes lines of a query file all the way to output. It changes nothing of its own, so threads share one. */
final class BatchWorker {
    private static final String BAD_QUERY = "bad-query";
    private static final int[] COLUMN_WIDTHS = {6, 11, 11, 13, 13, 7, 6};

    private final Pathfinder pathfinder;
    private final Subject subject;
    private final Query template;
    private final QueryFile file;
    private final @Nullable CostCheck check;
    private final boolean json;

    /** Takes a check of the file's lengths, unless there is nothing to compare. */
    BatchWorker(
            Pathfinder pathfinder,
            Subject subject,
            Query template,
            QueryFile file,
            @Nullable CostCheck check,
            boolean json) {
        this.pathfinder = pathfinder;
        this.subject = subject;
        this.template = template;
        this.file = file;
        this.check = check;
        this.json = json;
    }

    /** Returns the heading of the text's columns. */
    static String heading() {
        return row("line", "from", "to", "status", "cost", "steps", "turns")
                .toString()
                .stripTrailing();
    }

    /** Answers some lines. */
    Answers answer(List<QueryLine> lines) throws IOException {
        long began = System.nanoTime();
        ByteArrayOutputStream out = new ByteArrayOutputStream(128 * lines.size());
        Tally tally = new Tally();
        for (QueryLine line : lines) {
            answer(line, out, tally);
        }
        return new Answers(out, tally, (System.nanoTime() - began) / lines.size());
    }

    private void answer(QueryLine line, OutputStream out, Tally tally) throws IOException {
        Trip trip;
        Query query = null;
        Result result;
        try {
            trip = file.parse(line);
            query = QueryOptions.query(template, trip, subject.units());
            result = pathfinder.find(query);
        } catch (RefusedException refused) {
            if (query != null && hasUsableEnds(query)) {
                // The line is not to blame, so every later one would be refused too.
                throw refused;
            }
            reject(line, refused.explanation().in(subject.wording()), out, tally);
            return;
        }
        if (result.status() == Status.CANCELLED || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        tally.count(result);
        String remark = compare(line, trip, result, tally);
        if (json) {
            pathfinder.render(subject.label(Drawing.of(subject.grid(), result)), "json", out);
        } else {
            List<String> remarks = new ArrayList<>(subject.ownNotes(result));
            if (!remark.isEmpty()) {
                remarks.add(0, remark);
            }
            writeLine(row(line, result).append(String.join("; ", remarks)), out);
        }
    }

    private static boolean hasUsableEnds(Query query) {
        Point start = query.start().orElseThrow();
        Point goal = query.goals().get(0);
        return query.clearance() == 0
                && !query.grid().isWall(start.x(), start.y())
                && !query.grid().isWall(goal.x(), goal.y());
    }

    private void reject(QueryLine line, String reason, OutputStream out, Tally tally) throws IOException {
        String message = "line " + line.number() + ": " + reason;
        tally.countBad("Bad query on " + message);
        if (json) {
            JsonLine bad =
                    new JsonLine().put("status", BAD_QUERY).put("cost", null).put("path", List.of());
            writeLine(bad.put("line", line.number()).put("message", message), out);
        } else {
            writeLine(row(Integer.toString(line.number()), "", "", BAD_QUERY).append(reason), out);
        }
    }

    /** Returns a remark if the cost differs from the file's. */
    private String compare(QueryLine line, Trip trip, Result result, Tally tally) {
        if (check == null || result.status() == Status.LIMIT_REACHED) {
            return "";
        }
        double cost = result.status() == Status.FOUND ? result.cost() : Double.POSITIVE_INFINITY;
        if (check.accepts(cost, trip.length(), trip.tolerance())) {
            tally.countAgreement();
            return "";
        }
        String remark = "the file has " + costOrNone(trip.length());
        tally.countDifference(
                "The cost differs on line " + line.number() + ": found " + costOrNone(cost) + ", but " + remark + ".");
        return remark;
    }

    private static String costOrNone(double cost) {
        return Double.isFinite(cost) ? Figures.brief(cost) : "no path";
    }

    private StringBuilder row(QueryLine line, Result result) {
        Units units = subject.units();
        Route route = result.route().orElse(null);
        return row(
                Integer.toString(line.number()),
                units.write(result.start()),
                units.write(route == null ? result.goal() : route.end()),
                result.status().label(),
                route == null ? "-" : units.write(result.cost()),
                route == null ? "-" : Long.toString(route.steps()),
                route == null ? "-" : Integer.toString(route.turns()));
    }

    private static StringBuilder row(String... cells) {
        StringBuilder row = new StringBuilder(96);
        for (int column = 0; column < cells.length; column++) {
            Table.appendCell(row, cells[column], COLUMN_WIDTHS[column], column == 0 || column > 3);
        }
        return row;
    }

    private static void writeLine(Object line, OutputStream out) throws IOException {
        out.write((line.toString().stripTrailing() + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** The output for some lines, what became of them, and how long each took. */
    record Answers(ByteArrayOutputStream output, Tally tally, long nanosEach) {}
}
