package dev.wayslice.search.hierarchy.graph;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.CornerGraph;
import dev.wayslice.cornergraph.MoveRules;

/**
 * The moves by which a shortest route may go on from a corner to another, for each way of arriving. Most corners along
 * a ragged wall have none for an arrival that points at the wall.
 */
final class OnwardMoves {
    /** For each corner, a byte of moves for each of the eight moves into it. */
    private final long[] onwardMoves;

    OnwardMoves(CornerGraph graph, Workload workload) {
        onwardMoves = new long[graph.size()];
        for (int corner = 0; corner < graph.size(); corner++) {
            Checkpoints.pass(corner, workload);
            onwardMoves[corner] = ofEachArrival(corner, graph);
        }
    }

    private static long ofEachArrival(int corner, CornerGraph graph) {
        MoveRules moves = graph.corners().moves();
        int x = graph.x(corner);
        int y = graph.y(corner);
        int floor = graph.corners().cut().floorAround(x, y);
        long all = 0;
        for (int heading = 0; heading < Byte.SIZE; heading++) {
            int taut = moves.onward(floor, 1 << heading);
            for (int link = graph.firstLink(corner); link < graph.firstLink(corner + 1); link++) {
                int along = moves.along(graph.x(graph.target(link)) - x, graph.y(graph.target(link)) - y);
                all |= (along & ~taut) == 0 ? (long) along << (Byte.SIZE * heading) : 0;
            }
        }
        return all;
    }

    /** Returns the onward moves after a link of one move or two, of which either can come last. */
    int after(int corner, int arrival) {
        int one = Integer.numberOfTrailingZeros(arrival);
        int other = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(arrival);
        return (int) (onwardMoves[corner] >>> (Byte.SIZE * one) & onwardMoves[corner] >>> (Byte.SIZE * other))
                & MoveRules.ALL;
    }

    long bytes() {
        return (long) Long.BYTES * onwardMoves.length;
    }
}
