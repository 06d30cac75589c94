package dev.wayslice.engine.store;

import dev.wayslice.api.Route;
import dev.wayslice.api.Slices;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.grid.hubs.HubIndex;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A strategy's index, wrapped so that whatever its code throws is reported as that strategy's fault. */
public final class PreparedIndex {
    private final Registration<SearchStrategy> strategy;
    private final SearchIndex index;
    private final long builtFor;
    private final boolean exact;
    private final Map<String, Object> details;
    private final Set<SharedItem<?>> sharedItems = new HashSet<>();
    private volatile long bytes;

    PreparedIndex(Registration<SearchStrategy> strategy, RecordingWorkload workload) {
        this.strategy = strategy;
        this.builtFor = workload.queries();
        Set<SharedItem<?>> outer = workload.recordInto(sharedItems);
        try {
            index = strategy.plugin().prepare(workload);
            exact = strategy.plugin().isExact();
            details = Map.copyOf(index.details());
            bytes = index.bytes();
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        } finally {
            workload.recordInto(outer);
        }
    }

    public Registration<SearchStrategy> strategy() {
        return strategy;
    }

    /** Returns the number of queries that it was built for. */
    public long builtFor() {
        return builtFor;
    }

    Set<SharedItem<?>> sharedItems() {
        return sharedItems;
    }

    public boolean isExact() {
        return exact;
    }

    public Map<String, Object> details() {
        return details;
    }

    public Optional<Route> find(Search search) {
        try {
            return Objects.requireNonNull(index.find(search), "find() returned null");
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }

    /** Returns the index as one with hub labels, if it is of that kind. */
    public @Nullable HubIndex hubs() {
        return index instanceof HubIndex hubs ? hubs : null;
    }

    public Optional<Slices> slices() {
        try {
            return index.slices();
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }

    /** Returns whether to prepare again; never for fewer than twice the queries, so that it cannot happen often. */
    public boolean isOutgrownBy(long queries) {
        try {
            return queries / 2 >= builtFor && index.isOutgrownBy(queries);
        } catch (Throwable thrown) {
            throw strategy.blame(thrown);
        }
    }

    /** Returns its size together with the shared items that it was built from. */
    public long totalBytes() {
        long total = ownBytes();
        for (SharedItem<?> item : sharedItems) {
            total += item.bytes();
        }
        return total;
    }

    /** Returns its own size now, as scratch memory grows with use. */
    long ownBytes() {
        try {
            bytes = index.bytes();
            return bytes;
        } catch (RuntimeException | LinkageError e) {
            // Sizes are taken during other strategies' queries, which must not fail for this one's sake.
            return bytes;
        }
    }
}
