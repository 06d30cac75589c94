package dev.wayslice.grid.hubs;

import dev.wayslice.api.Query;
import org.jspecify.annotations.Nullable;

/** Finds hub labels in the engine's store. The {@code Pathfinder} object implements it. */
public interface HubAccess {
    /** Returns labels for a template's map and rules, if there are some or they can be built in about this time. */
    @Nullable
    HubIndex hubs(Query template, double micros);
}
