package dev.wayslice.grid.hubs;

import dev.wayslice.api.plugin.Workload;

/** A strategy whose index is a {@link HubIndex}. */
public interface HubStrategy {
    /** Returns whether the index would fit, and take less than this long to build, on the scale of a forecast. */
    boolean isBuiltWithin(Workload workload, double micros);
}
