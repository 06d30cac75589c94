package dev.wayslice.engine.query;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.Rules;
import dev.wayslice.api.Status;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.engine.plugins.StopException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One query as its strategy sees it, and the meter of its expansions and time. */
final class Effort implements Search, Workload {
    private static final int EXPANSIONS_PER_CHECK = 1024;
    private static final Duration FOR_EVER = Duration.ofNanos(Long.MAX_VALUE);
    private static final Estimate NO_ESTIMATE = Estimate.of(0, 0, 0);
    private static final Point NOWHERE = new Point(0, 0);

    private final long began = System.nanoTime();
    private final Query query;
    private final Set<SearchOption> options;
    private final long budget;
    private final long timeoutNanos;

    private Grid grid;
    private long queries = 1;
    private Estimate estimate = NO_ESTIMATE;
    private Point start = NOWHERE;
    private List<Point> goals = List.of();

    private long expanded;
    private long nextCheck;
    private long prepareNanos;
    private @Nullable TraceRecorder recorder;

    Effort(Query query) {
        this(query, query.timeout().orElse(FOR_EVER));
    }

    private Effort(Query query, Duration timeout) {
        this.query = query;
        this.options = Options.of(query);
        this.grid = query.grid();
        this.budget = query.budget().orElse(Long.MAX_VALUE);
        this.timeoutNanos = timeout.compareTo(FOR_EVER) < 0 ? timeout.toNanos() : Long.MAX_VALUE;
        restart();
    }

    static Effort untimed(Query query) {
        return new Effort(query, FOR_EVER);
    }

    /** Forgets the expansions of a strategy that failed. The clock runs on. */
    void restart() {
        expanded = 0;
        nextCheck = Math.min(budget, EXPANSIONS_PER_CHECK);
        recorder = query.isTraced() ? new TraceRecorder() : null;
    }

    void setGrid(Grid grid) {
        this.grid = grid;
    }

    void setQueries(long queries) {
        this.queries = queries;
    }

    void setEstimate(Estimate estimate) {
        this.estimate = estimate;
    }

    void setEnds(Point start, List<Point> goals) {
        this.start = start;
        this.goals = goals;
    }

    /** Counts the time since a reading of the clock as preparation. */
    void preparedSince(long nanoTime) {
        prepareNanos += System.nanoTime() - nanoTime;
    }

    long elapsedNanos() {
        return System.nanoTime() - began;
    }

    /** Completes a result with the figures of the work done. */
    Result finish(Result.Builder result) {
        result.expanded(expanded).nanos(prepareNanos, elapsedNanos() - prepareNanos);
        return (recorder == null ? result : result.trace(recorder.toTrace())).build();
    }

    @Override
    public void countExpansion() {
        if (expanded == nextCheck) {
            checkLimits();
        }
        expanded++;
    }

    private void checkLimits() {
        if (expanded == budget) {
            throw new StopException(Status.LIMIT_REACHED, "the budget of " + budget + " expansions ran out");
        }
        checkpoint();
        nextCheck = expanded + Math.min(budget - expanded, EXPANSIONS_PER_CHECK);
    }

    @Override
    public void checkpoint() {
        StopException.ifCancelled();
        if (timeoutNanos != Long.MAX_VALUE && elapsedNanos() >= timeoutNanos) {
            throw new StopException(Status.LIMIT_REACHED, "the time ran out");
        }
    }

    @Override
    public boolean isTraced() {
        return recorder != null;
    }

    @Override
    public void trace(int x, int y, int parentX, int parentY) {
        if (recorder != null && grid.contains(x, y) && grid.contains(parentX, parentY)) {
            recorder.add(x, y, parentX, parentY);
        }
    }

    @Override
    public Grid grid() {
        return grid;
    }

    @Override
    public Rules rules() {
        return query.rules();
    }

    @Override
    public long queries() {
        return queries;
    }

    @Override
    public Set<SearchOption> options() {
        return options;
    }

    @Override
    public Point start() {
        return start;
    }

    @Override
    public List<Point> goals() {
        return goals;
    }

    @Override
    public Estimate estimate() {
        return estimate;
    }

    @Override
    public double weight() {
        return query.weight();
    }
}
