package dev.wayslice.search.hierarchy.labels;

import dev.wayslice.grid.Ints;
import dev.wayslice.search.hierarchy.contraction.PackedArcs;

/**
 * The hub labels of one side of a hierarchy. A node's label lists the higher nodes, its hubs, that are the highest on
 * every shortest way there, with their distances. The node itself comes first, and then the hubs in groups by the
 * heading of the first step towards them, so that a route which arrives from one side reads only those that lie onward.
 */
public final class HubLabels {
    /** A hub takes two longs: the way there above its node, and its distance. */
    public static final int STRIDE = 2;

    /** Above this size a label would be slower to scan than the hierarchy is to climb. */
    static final int MOST_HUBS = 4096;

    static final int HEADINGS = 8;

    /** A way is which of the node's arcs it takes, above the hub's offset in the label at that arc's other end. */
    private static final int OFFSET_BITS = 16;

    private static final int ARRAY_HEADER_BYTES = 16;

    public final PackedArcs up;

    private final long[][] labels;

    /** For each node, the offset at which each group begins and the last one ends. */
    private final char[] groups;

    private long bytes;

    public HubLabels(PackedArcs up, int nodes) {
        this.up = up;
        labels = new long[nodes][];
        groups = new char[(HEADINGS + 1) * nodes];
        bytes = 4L * nodes + 2L * groups.length;
    }

    public static int hub(long[] label, int at) {
        return (int) label[at];
    }

    public static double distance(long[] label, int at) {
        return Double.longBitsToDouble(label[at + 1]);
    }

    static int way(int arcOfNode, int offset) {
        return arcOfNode << OFFSET_BITS | offset;
    }

    static int arcOfNode(int way) {
        return way >>> OFFSET_BITS;
    }

    public long[] of(int node) {
        return labels[node];
    }

    public int groupStart(int node, int heading) {
        return groups[(HEADINGS + 1) * node + heading];
    }

    /** Stores a node's hubs by heading, taking each one's way and distance from arrays by node. */
    void store(int node, Ints[] hubs, int[] ways, double[] distances) {
        int at = STRIDE;
        for (int heading = 0; heading < HEADINGS; heading++) {
            groups[(HEADINGS + 1) * node + heading] = (char) at;
            at += STRIDE * hubs[heading].size();
        }
        groups[(HEADINGS + 1) * node + HEADINGS] = (char) at;
        long[] label = new long[at];
        label[0] = node;
        at = STRIDE;
        for (Ints group : hubs) {
            for (int i = 0; i < group.size(); i++) {
                label[at++] = (long) ways[group.get(i)] << Integer.SIZE | group.get(i);
                label[at++] = Double.doubleToRawLongBits(distances[group.get(i)]);
            }
        }
        labels[node] = label;
        bytes += ARRAY_HEADER_BYTES + (long) Long.BYTES * label.length;
    }

    /** Adds the path and then the node for each arc from a node to the hub at an offset in its label. */
    public void follow(int from, int offset, Ints steps) {
        int node = from;
        int at = offset;
        while (at != 0) {
            int way = (int) (labels[node][at] >>> Integer.SIZE);
            int arc = up.first[node] + arcOfNode(way);
            at = way & (1 << OFFSET_BITS) - 1;
            node = up.other[arc];
            steps.add(up.path[arc]);
            steps.add(node);
        }
    }

    public long bytes() {
        return bytes;
    }
}
