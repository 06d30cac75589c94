package dev.wayslice.search.sliced;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.CornerGraph;
import dev.wayslice.cornergraph.Cut;
import dev.wayslice.cornergraph.MoveRules;

/** Which links may follow which on a shortest route: {@link MoveRules#onward}, worked out for a whole graph. Immutable. */
final class TurnTable {
    /** A link is made of one move or two, which gives at most this many kinds. */
    private static final int KINDS = 16;

    private static final int FLOORS = MoveRules.ALL + 1;

    private final CornerGraph graph;
    private final MoveRules moves;

    /** By a link's moves, its kind. */
    private final byte[] kindOfMoves = new byte[FLOORS];

    /** By the floor around a corner and the kind of link that led there, the set of kinds that may follow. */
    private final char[] following = new char[FLOORS * KINDS];

    private final byte[] floors;

    /** For each corner, the set of the kinds of its links. */
    private final char[] kindsAt;

    private final byte[] kinds;

    TurnTable(CornerGraph graph, Workload workload) {
        this.graph = graph;
        moves = graph.corners().moves();
        tabulate();
        floors = new byte[graph.size()];
        kindsAt = new char[graph.size()];
        kinds = new byte[graph.linkCount()];
        Cut cut = graph.corners().cut();
        for (int corner = 0; corner < graph.size(); corner++) {
            if (corner % 256 == 0) {
                workload.checkpoint();
            }
            floors[corner] = (byte) cut.floorAround(graph.x(corner), graph.y(corner));
            classifyLinks(corner);
        }
    }

    private void tabulate() {
        // Offsets of up to two cells show every kind.
        int[] movesOfKind = new int[KINDS];
        int count = 0;
        for (int offset = 0; offset < 25; offset++) {
            int along = moves.along(offset % 5 - 2, offset / 5 - 2);
            if (along != 0 && movesOfKind[kindOfMoves[along]] != along) {
                movesOfKind[count] = along;
                kindOfMoves[along] = (byte) count++;
            }
        }
        char[] madeOf = new char[FLOORS];
        for (int allowed = 0; allowed < FLOORS; allowed++) {
            for (int kind = 0; kind < count; kind++) {
                madeOf[allowed] |= (char) ((movesOfKind[kind] & ~allowed) == 0 ? 1 << kind : 0);
            }
        }
        for (int at = 0; at < following.length; at++) {
            following[at] = madeOf[moves.onward(at / KINDS, movesOfKind[at % KINDS])];
        }
    }

    private void classifyLinks(int corner) {
        for (int link = graph.firstLink(corner); link < graph.firstLink(corner + 1); link++) {
            int kind = kindOf(graph.x(corner), graph.y(corner), graph.target(link));
            kinds[link] = (byte) kind;
            kindsAt[corner] |= (char) (1 << kind);
        }
    }

    /** Returns the kind of the link from a cell to a corner. */
    int kindOf(int x, int y, int corner) {
        return kindOfMoves[moves.along(graph.x(corner) - x, graph.y(corner) - y)];
    }

    int kindOf(int link) {
        return kinds[link];
    }

    /** Returns the set of the kinds of a corner's links that may follow a link of one kind: empty at a dead end. */
    int following(int kind, int corner) {
        return following[(floors[corner] & MoveRules.ALL) * KINDS + kind] & kindsAt[corner];
    }

    long bytes() {
        return 2L * following.length + 3L * floors.length + kinds.length;
    }
}
