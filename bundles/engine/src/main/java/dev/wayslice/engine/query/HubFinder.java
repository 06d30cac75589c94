package dev.wayslice.engine.query;

import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.PluginFault;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.engine.plugins.Registry;
import dev.wayslice.engine.store.MapHistory;
import dev.wayslice.engine.store.PreparedIndex;
import dev.wayslice.engine.store.PreparedMap;
import dev.wayslice.grid.hubs.HubIndex;
import dev.wayslice.grid.hubs.HubStrategy;
import org.jspecify.annotations.Nullable;

/** Gets a matrix its hub labels. A matrix can do without them, so a strategy that fails is passed over. */
final class HubFinder {
    private HubFinder() {}

    static @Nullable HubIndex find(Registry<SearchStrategy> strategies, QueryWorkload workload, double micros) {
        PreparedMap map = workload.open();
        for (Registration<SearchStrategy> strategy : strategies.inUse()) {
            try {
                HubIndex index = index(strategy, map, workload, micros);
                if (index != null && index.hasLabels()) {
                    return index;
                }
            } catch (PluginFault fault) {
                map.history().abandon(strategy, MapHistory.NEVER_FINISHES);
            } catch (OutOfMemoryError error) {
                workload.releaseMemory();
                map.history().abandon(strategy, MapHistory.NEVER_FINISHES);
            }
        }
        return null;
    }

    private static @Nullable HubIndex index(
            Registration<SearchStrategy> strategy, PreparedMap map, QueryWorkload workload, double micros) {
        if (!(strategy.plugin() instanceof HubStrategy hubs)) {
            return null;
        }
        PreparedIndex index = map.indexIfPrepared(strategy);
        if (index == null
                && map.history().abandonedAfter(strategy) / 1e3 < micros
                && StrategyFilter.refusal(strategy, workload) == null
                && hubs.isBuiltWithin(workload, micros)) {
            index = map.index(strategy, workload);
        }
        return index == null ? null : index.hubs();
    }
}
