package dev.wayslice.engine.store;

import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.Registration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The index that answers one kind of query on one map, until the choice is next reviewed. */
public final class StrategyChoice {
    private final String strategy;
    private final Set<SearchOption> options;
    private final int magnitudes;
    private final QueryStatistics statistics = new QueryStatistics();
    private final AtomicBoolean underReview = new AtomicBoolean();
    private volatile @Nullable Plan plan;

    StrategyChoice(String strategy, Set<SearchOption> options, int magnitudes) {
        this.strategy = strategy;
        this.options = options;
        this.magnitudes = magnitudes;
    }

    boolean isFor(String strategy, Set<SearchOption> options, int magnitudes) {
        return this.magnitudes == magnitudes && this.strategy.equals(strategy) && this.options.equals(options);
    }

    public QueryStatistics statistics() {
        return statistics;
    }

    /** Returns the plan, unless an index has been built or strategies have come or gone since it was made. */
    public @Nullable Plan plan(int generation) {
        Plan known = plan;
        return known != null && known.generation == generation ? known : null;
    }

    public void setPlan(Plan plan) {
        this.plan = plan;
    }

    void dropPlan() {
        plan = null;
    }

    /** Returns whether this thread is to review the plan. The others go on with it, and so never wait for an upgrade. */
    public boolean beginReview() {
        return statistics.isReviewDue() && underReview.compareAndSet(false, true);
    }

    public void endReview() {
        underReview.set(false);
    }

    /**
     * How to answer.
     *
     * @param generation of the registry of strategies when the plan was made
     * @param challenger the strategy to change to once a single search has taken {@code switchNanos}, if any
     */
    public record Plan(
            PreparedIndex index, int generation, @Nullable Registration<SearchStrategy> challenger, long switchNanos) {}
}
