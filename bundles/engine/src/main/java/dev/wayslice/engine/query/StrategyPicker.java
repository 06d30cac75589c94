package dev.wayslice.engine.query;

import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.engine.cache.Ground;
import dev.wayslice.engine.plugins.PluginFault;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.engine.plugins.Registry;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Decides which strategy answers. One that is asked for by name is never replaced by another. */
final class StrategyPicker {
    private final Registry<SearchStrategy> strategies;

    StrategyPicker(Registry<SearchStrategy> strategies) {
        this.strategies = strategies;
    }

    Registration<SearchStrategy> named(String name, Workload workload) {
        Registration<SearchStrategy> strategy = strategies.named(name);
        String refusal = refusal(strategy, workload);
        if (refusal != null) {
            throw new RefusedException(
                    "The strategy '" + strategy.name() + "' refuses: " + refusal + "; " + alternatives(workload) + ".");
        }
        return strategy;
    }

    /**
     * Returns the highest ranking that accepts and whose index is there or worth building; failing that, the lowest that
     * accepts. It returns null if only those that have already failed this query would.
     */
    @Nullable
    Registration<SearchStrategy> best(Ground ground, Workload workload, List<Registration<?>> failed) {
        while (true) {
            int generation = strategies.generation();
            Registration<SearchStrategy> lastResort = null;
            for (Registration<SearchStrategy> strategy : strategies.inUse()) {
                if (!failed.contains(strategy) && refusal(strategy, workload) == null) {
                    if (ground.hasIndex(strategy) || isWorthPreparing(strategy, workload)) {
                        return strategy;
                    }
                    lastResort = strategy;
                }
            }
            if (lastResort != null) {
                return lastResort;
            }
            if (!strategies.awaitSuccessor(generation)) {
                if (failed.isEmpty()) {
                    throw refusedByAll(workload);
                }
                return null;
            }
        }
    }

    private String alternatives(Workload workload) {
        StringJoiner names = new StringJoiner(", ", "use --strategy auto, or one of ", "");
        names.setEmptyValue("no other strategy here accepts this either, so change the rules or options");
        for (Registration<SearchStrategy> strategy : strategies.inUse()) {
            try {
                if (refusal(strategy, workload) == null) {
                    names.add(strategy.name());
                }
            } catch (PluginFault broken) {
                // A plug-in that cannot even say whether it accepts is nothing to recommend.
            }
        }
        return names.toString();
    }

    /** Gives the reasons of the strategies that understand the options, or else of all. */
    private RefusedException refusedByAll(Workload workload) {
        StringJoiner all = new StringJoiner("; ").setEmptyValue("none is installed");
        StringJoiner closest = new StringJoiner("; ");
        for (Registration<SearchStrategy> strategy : strategies.inUse()) {
            String reason = strategy.name() + ": " + refusal(strategy, workload);
            all.add(reason);
            if (strangeOption(strategy, workload) == null) {
                closest.add(reason);
            }
        }
        return new RefusedException("No strategy accepts this query (" + (closest.length() > 0 ? closest : all)
                + "); change the rules or options, or add a strategy that does.");
    }

    private static @Nullable String refusal(Registration<SearchStrategy> strategy, Workload workload) {
        SearchOption strange = strangeOption(strategy, workload);
        if (strange != null) {
            return "it does not take " + strange.flag();
        }
        try {
            return strategy.plugin().refusal(workload).orElse(null);
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }

    private static @Nullable SearchOption strangeOption(Registration<SearchStrategy> strategy, Workload workload) {
        try {
            for (SearchOption option : workload.options()) {
                if (!strategy.plugin().options().contains(option)) {
                    return option;
                }
            }
            return null;
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }

    private static boolean isWorthPreparing(Registration<SearchStrategy> strategy, Workload workload) {
        try {
            return strategy.plugin().isWorthPreparing(workload);
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }
}
