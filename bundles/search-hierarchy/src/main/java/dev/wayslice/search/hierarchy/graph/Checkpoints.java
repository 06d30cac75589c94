package dev.wayslice.search.hierarchy.graph;

import dev.wayslice.api.plugin.Workload;

/** Lets a loop over nodes be cancelled without reading the clock for each of them. */
public final class Checkpoints {
    private static final int SPACING = 16;

    private Checkpoints() {}

    public static void pass(int round, Workload workload) {
        if (round % SPACING == 0) {
            workload.checkpoint();
        }
    }
}
