package dev.wayslice.engine.store;

import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.engine.plugins.Registration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What past requests have shown about one map: the choice for each kind of query, and the preparations that failed. */
public final class MapHistory {
    /** Stands for the time of a preparation that threw or ran out of memory: no time is enough for it. */
    public static final long NEVER_FINISHES = Long.MAX_VALUE;

    private static final int MOST_CHOICES = 32;
    private static final StrategyChoice[] NONE = {};

    private final Map<Registration<?>, Long> abandonedAfter = new ConcurrentHashMap<>();

    /** Newest first, and copied on each change so that reading takes no lock. */
    private volatile StrategyChoice[] choices = NONE;

    private volatile long announced = 1;

    /** Returns the choice for a kind of query. Numbers of goals and time limits are alike within a factor of two. */
    public StrategyChoice choice(String strategy, Set<SearchOption> options, int goals, long limitNanos) {
        int magnitudes = Integer.numberOfLeadingZeros(goals) << 8 | Long.numberOfLeadingZeros(limitNanos);
        for (StrategyChoice choice : choices) {
            if (choice.isFor(strategy, options, magnitudes)) {
                return choice;
            }
        }
        return add(new StrategyChoice(strategy, options, magnitudes));
    }

    private synchronized StrategyChoice add(StrategyChoice choice) {
        StrategyChoice[] more = new StrategyChoice[Math.min(choices.length + 1, MOST_CHOICES)];
        System.arraycopy(choices, 0, more, 1, more.length - 1);
        more[0] = choice;
        choices = more;
        return choice;
    }

    /** Notes that a batch has been prepared for, so that every kind of query chooses afresh. */
    public void announce(long queries) {
        announced = queries;
        dropChoices();
    }

    /** Returns the size of the last batch that was announced, or 1. */
    public long announced() {
        return announced;
    }

    /** Notes that a strategy's preparation was given up after some time. */
    public void abandon(Registration<?> strategy, long nanos) {
        abandonedAfter.merge(strategy, nanos, Math::max);
        dropPlans();
    }

    /** Returns the longest time after which a strategy's preparation was given up, or 0 if it never was. */
    public long abandonedAfter(Registration<?> strategy) {
        return abandonedAfter.getOrDefault(strategy, 0L);
    }

    void forget(Registration<?> strategy) {
        abandonedAfter.remove(strategy);
        dropChoices();
    }

    void dropPlans() {
        for (StrategyChoice choice : choices) {
            choice.dropPlan();
        }
    }

    synchronized void dropChoices() {
        dropPlans();
        choices = NONE;
    }
}
