package dev.wayslice.grid.strategy;

import dev.wayslice.api.Message;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.plugin.Workload;
import java.util.Optional;

/** One of Wayslice's own strategies. The engine checks its routes only on request. */
public interface BuiltInStrategy extends SearchStrategy {
    /** Returns its {@link #refusal} with the options that it names, for a front end to put in its own words. */
    default Optional<Message> refusalMessage(Workload workload) {
        return Optional.empty();
    }

    /**
     * Returns whether it prepares an edited map for a few queries in time that goes by the edit, once it has served a
     * related map. {@code auto} uses no other strategy there until that one map's queries have earned it.
     */
    default boolean followsEdits(Workload workload) {
        return false;
    }

    @Override
    default Optional<String> refusal(Workload workload) {
        return refusalMessage(workload).map(Message::toString);
    }
}
