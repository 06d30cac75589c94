package dev.wayslice.engine.cache;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.grid.Regions;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One map under one set of rules, and all that has been prepared for it. */
public final class Ground {
    /** Counting stops here, so that the threads of a long batch share no memory that they write. */
    private static final int MOST_COUNTED = 1 << 14;

    private final Grid grid;
    private final Rules rules;
    private final Estimate tightest;
    private final IndexCache cache;
    private final Map<Registration<SearchStrategy>, Shared<PreparedIndex>> indexes = new ConcurrentHashMap<>();
    private final Shared<Regions> regions = new Shared<>();
    private volatile @Nullable Choice lastChoice;

    /** Threads may lose each other's counts, which only delays an upgrade. */
    private int asked;

    Ground(Grid grid, Rules rules, IndexCache cache) {
        this.grid = grid;
        this.rules = rules;
        this.tightest = Estimate.tightest(rules);
        this.cache = cache;
    }

    public Grid grid() {
        return grid;
    }

    public Rules rules() {
        return rules;
    }

    public Estimate tightest() {
        return tightest;
    }

    /** Counts a query and returns about how many there have been. */
    public int countQuery() {
        return asked < MOST_COUNTED ? ++asked : MOST_COUNTED;
    }

    public boolean hasIndex(Registration<SearchStrategy> strategy) {
        Shared<PreparedIndex> slot = indexes.get(strategy);
        return slot != null && slot.get() != null;
    }

    /** Returns a strategy's index, building it if there is none that is good enough for the workload. */
    public PreparedIndex index(Registration<SearchStrategy> strategy, Workload workload) {
        indexes.putIfAbsent(strategy, new Shared<>());
        Shared<PreparedIndex> slot = indexes.getOrDefault(strategy, new Shared<>());
        try {
            PreparedIndex index = slot.get();
            return index != null && !index.isOutgrownBy(workload.queries()) ? index : build(slot, strategy, workload);
        } finally {
            dropIfGone(strategy);
        }
    }

    private PreparedIndex build(Shared<PreparedIndex> slot, Registration<SearchStrategy> strategy, Workload workload) {
        slot.beginBuild(workload);
        try {
            PreparedIndex index = slot.get();
            if (index == null || index.isOutgrownBy(workload.queries())) {
                index = new PreparedIndex(strategy, workload);
                slot.set(index);
                lastChoice = null;
                cache.trimAround(grid);
            }
            return index;
        } finally {
            slot.endBuild();
        }
    }

    /** Returns the index that the last such request led to, unless strategies have come or gone since. */
    public @Nullable PreparedIndex recall(String strategy, Set<SearchOption> options, int generation) {
        Choice choice = lastChoice;
        return choice != null
                        && choice.generation == generation
                        && choice.strategy.equals(strategy)
                        && choice.options.equals(options)
                ? choice.index
                : null;
    }

    public void remember(String strategy, Set<SearchOption> options, int generation, PreparedIndex index) {
        lastChoice = new Choice(strategy, options, generation, index);
        dropIfGone(index.strategy());
    }

    /** Lets go of a departed strategy. Called again after storing anything of its, as it may have left meanwhile. */
    void dropIfGone(Registration<SearchStrategy> strategy) {
        if (strategy.isGone()) {
            indexes.remove(strategy);
            lastChoice = null;
        }
    }

    public @Nullable Regions knownRegions() {
        return regions.get();
    }

    public Regions regions(Workload workload) {
        Regions known = regions.get();
        if (known != null) {
            return known;
        }
        regions.beginBuild(workload);
        try {
            known = regions.get();
            if (known == null) {
                known = new Regions(grid, rules, workload);
                regions.set(known);
            }
            return known;
        } finally {
            regions.endBuild();
        }
    }

    long bytes() {
        Regions known = regions.get();
        long bytes = known == null ? 0 : known.bytes();
        for (Shared<PreparedIndex> slot : indexes.values()) {
            PreparedIndex index = slot.get();
            bytes += index == null ? 0 : index.bytes();
        }
        return bytes;
    }

    private record Choice(String strategy, Set<SearchOption> options, int generation, PreparedIndex index) {}
}
