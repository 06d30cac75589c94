package dev.wayslice.search.hierarchy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.Corners;
import dev.wayslice.cornergraph.Cut;
import dev.wayslice.cornergraph.Moves;
import dev.wayslice.grid.Ints;

/**
 * A quick look at the graph that a map would give, to tell whether a hierarchy is within its limits and would pay.
 *
 * @param uniform whether the nodes are corners rather than cells
 * @param nodes how many nodes there are; on terrain, walls are counted too
 * @param links about how many links there are, counted at both ends; none if there are too many nodes to care
 */
record Survey(boolean uniform, long nodes, long links) {
    static final int MOST_CORNERS = 1_500_000;
    static final int MOST_LINKS = 6_000_000;
    static final int MOST_TERRAIN_CELLS = 600_000;

    private static final int SAMPLES = 500;

    // Rough times in microseconds, of which only the proportions matter.
    private static final double WARMING_UP = 150_000;
    private static final double PREPARING_A_LINK = 3;
    private static final double SAVED_ON_ANY_QUERY = 12;
    private static final double SAVED_FOR_A_CORNER = 0.008;
    private static final double SAVED_FOR_A_CELL = 0.04;

    // The most heap that preparing takes, in bytes.
    private static final int HEAP_FOR_A_NODE = 250;
    private static final int HEAP_FOR_A_LINK = 150;

    static Survey of(Workload workload) {
        Grid grid = workload.grid();
        if (!grid.isUniform()) {
            long cells = (long) grid.width() * grid.height();
            return new Survey(false, cells, cells * workload.rules().moves().size());
        }
        Corners corners = new Corners(Cut.of(workload), new Moves(workload.rules()));
        workload.checkpoint();
        long count = corners.count();
        return new Survey(true, count, count > MOST_CORNERS ? 0 : sampleLinks(corners, count, workload));
    }

    /** Links evenly spaced corners, each standing for those up to the next. */
    private static long sampleLinks(Corners corners, long count, Workload workload) {
        int spacing = (int) (count / SAMPLES) | 1;
        Ints columns = new Ints();
        Ints ends = new Ints();
        long links = 0;
        int next = spacing / 2;
        for (int y = 0; y < workload.grid().height(); y++) {
            Checkpoints.pass(y, workload);
            columns.clear();
            corners.listRow(y, columns);
            for (; next < columns.size(); next += spacing) {
                ends.clear();
                corners.link(columns.get(next), y, Moves.ALL, ends);
                links += (long) spacing * ends.size() / 2;
            }
            next -= columns.size();
        }
        return links;
    }

    /** Compares preparing with the time saved against {@code sliced} or, on terrain, {@code astar}. */
    boolean isRepaidBy(long queries) {
        double saved = SAVED_ON_ANY_QUERY + nodes * (uniform ? SAVED_FOR_A_CORNER : SAVED_FOR_A_CELL);
        long heap = nodes * HEAP_FOR_A_NODE + links * HEAP_FOR_A_LINK + Tuning.DEFAULT.bytes();
        return excess().isEmpty()
                && heap < Runtime.getRuntime().maxMemory() / 2
                && queries * saved > WARMING_UP + links * PREPARING_A_LINK;
    }

    void checkLimits() {
        if (!excess().isEmpty()) {
            throw new RefusedException("The strategy 'hierarchy' refuses: the map has " + excess() + "; use --strategy "
                    + (uniform ? "sliced." : "astar."));
        }
    }

    /** Returns what there is too much of, or an empty string. */
    private String excess() {
        if (!uniform) {
            return excess(nodes, "cells with terrain costs", MOST_TERRAIN_CELLS);
        }
        return nodes > MOST_CORNERS
                ? excess(nodes, "corners", MOST_CORNERS)
                : excess(links, "links between corners by estimate", MOST_LINKS);
    }

    private static String excess(long count, String what, int limit) {
        return count > limit ? count + " " + what + ", over the limit of " + limit : "";
    }
}
