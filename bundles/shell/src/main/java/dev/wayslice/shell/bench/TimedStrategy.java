package dev.wayslice.shell.bench;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Preparation;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Timing;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.shell.batch.CostCheck;
import dev.wayslice.shell.queries.Patch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;

/** One strategy in a comparison: prepared, warmed and then timed through the public API. */
public final class TimedStrategy {
    /** So many queries are announced that each strategy builds its fullest index. */
    private static final long ENDLESS_QUERIES = 1_000_000_000L;

    private static final int MOST_PREPARATIONS = 8;

    /** A prime step through the queries, so that even a short warm-up meets short and long ones. */
    private static final long SCATTER = 1_000_003;

    private final Pathfinder pathfinder;
    private final BenchDurations durations;
    private Query template;
    private Query changed;
    private boolean changing;
    private Preparation preparation;
    private double warmNanosEach;
    private double[] costs = new double[0];
    private double microsPerQuery;

    /**
     * Prepares the template's strategy, on a copy of the map so that it shares nothing with another.
     *
     * @throws RefusedException if the strategy is missing, or does not take this map and these options
     */
    TimedStrategy(Pathfinder pathfinder, Query template, BenchDurations durations) {
        this.pathfinder = pathfinder;
        this.durations = durations;
        this.template = onFreshCopy(template);
        this.changed = this.template;
        this.preparation = pathfinder.prepare(this.template, ENDLESS_QUERIES);
    }

    /** Copies by rows, since an edit of the map, even an empty one, would inherit its index. */
    private static Query onFreshCopy(Query template) {
        Grid grid = template.grid();
        GridBuilder copy = Grid.builder(grid.width(), grid.height());
        long[] words = new long[grid.rowWords()];
        double[] costs = new double[grid.width()];
        for (int y = 0; y < grid.height(); y++) {
            if (grid.isUniform() && grid.cheapestCost() == 1) {
                grid.copyWalls(y, words, 0);
                copy.walls(y, words, 0);
            } else {
                grid.copyCosts(y, costs, 0);
                copy.costs(y, costs, 0);
            }
            for (int x = 0; grid.hasFence() && x < grid.width(); x++) {
                if (grid.isFence(x, y)) {
                    copy.fence(x, y);
                }
            }
        }
        grid.frame().ifPresent(copy::frame);
        return template.withGrid(copy.start(grid.start().orElse(null))
                .goals(grid.goals())
                .reading(grid.reading())
                .build());
    }

    /** Answers a query, and throws if the command was cancelled. */
    public static Result answer(Pathfinder pathfinder, Query query) {
        Result result = pathfinder.find(query);
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return result;
    }

    /** Answers one query. */
    public Result answer(BenchQuery query) {
        return answer(pathfinder, query.applyTo(template));
    }

    /** Prepares again while that is quick, keeping the best time, and then answers queries until the JIT has settled. */
    void warmUp(List<BenchQuery> queries) {
        double spentMillis = preparation.millis();
        for (int i = 1; i < MOST_PREPARATIONS && spentMillis * 1e6 < (double) durations.warmNanos(); i++) {
            template = onFreshCopy(template);
            Preparation again = pathfinder.prepare(template, ENDLESS_QUERIES);
            spentMillis += again.millis();
            preparation = again.millis() < preparation.millis() ? again : preparation;
        }
        restoreIndex();
        long began = System.nanoTime();
        long answered = 0;
        changing = queries.stream().anyMatch(query -> !query.patches().isEmpty());
        do {
            answerAt(queries, (int) (answered++ * (changing ? 1 : SCATTER) % queries.size()));
        } while (System.nanoTime() - began < durations.warmNanos());
        warmNanosEach = (double) (System.nanoTime() - began) / (double) answered;
    }

    /** Another strategy's index may have pushed this one's out of the cache. */
    private void restoreIndex() {
        pathfinder.prepare(template, ENDLESS_QUERIES);
    }

    /** Returns how many queries fit into one pass. */
    int affordableQueries() {
        return (int) Math.max(1, (double) durations.passNanos() / warmNanosEach);
    }

    /** Times whole passes over the queries and keeps the median, which a pause of the machine does not move. */
    void measure(List<BenchQuery> queries) {
        restoreIndex();
        costs = new double[queries.size()];
        // A pass is long enough that reading the clock does not show.
        int rounds = (int) Math.max(1, durations.measureNanos() / 100.0 / (warmNanosEach * queries.size()));
        List<Long> passes = new ArrayList<>();
        long spent = 0;
        do {
            long began = System.nanoTime();
            for (int round = 0; round < rounds; round++) {
                answerAll(queries);
            }
            long pass = System.nanoTime() - began;
            passes.add(pass);
            spent += pass;
        } while (spent < durations.measureNanos());
        Collections.sort(passes);
        microsPerQuery = passes.get((passes.size() - 1) / 2) / 1e3 / rounds / queries.size();
    }

    private void answerAll(List<BenchQuery> queries) {
        for (int i = 0; i < costs.length; i++) {
            costs[i] = answerAt(queries, i).cost();
        }
    }

    /** On a changing map the queries must come in order, and each pass starts from a map that has no index. */
    private Result answerAt(List<BenchQuery> queries, int index) {
        BenchQuery query = queries.get(index);
        if (!changing) {
            return answer(query);
        }
        Query before = index == 0 ? onFreshCopy(template) : changed;
        changed = before.withGrid(Patch.layAll(query.patches(), before.grid()));
        return answer(pathfinder, query.applyTo(changed));
    }

    /** Returns the measured queries with this strategy's costs as the best. */
    List<BenchQuery> asReference(List<BenchQuery> queries) {
        List<BenchQuery> known = new ArrayList<>();
        for (int i = 0; i < costs.length; i++) {
            known.add(queries.get(i).withBest(costs[i]));
        }
        return known;
    }

    /** Counts the measured queries whose cost was wrong. */
    public int wrong(List<BenchQuery> queries) {
        CostCheck check = CostCheck.of(template);
        int wrong = 0;
        for (int i = 0; i < costs.length; i++) {
            wrong += check.accepts(
                            costs[i], queries.get(i).best(), queries.get(i).tolerance())
                    ? 0
                    : 1;
        }
        return wrong;
    }

    /** Returns its figures with its traced answer to one query. */
    Timing showing(BenchQuery query) {
        return Timing.of(answer(pathfinder, query.applyTo(template).withTraced(true)), preparation, microsPerQuery);
    }

    /** Returns the strategy's name as it was asked for. */
    public String name() {
        return template.strategy();
    }

    Preparation preparation() {
        return preparation;
    }

    double microsPerQuery() {
        return microsPerQuery;
    }
}
