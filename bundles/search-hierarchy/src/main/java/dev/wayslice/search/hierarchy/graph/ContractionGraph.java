package dev.wayslice.search.hierarchy.graph;

/**
 * The graph that is being contracted. Each arc is listed at both of its ends. Where every arc costs the same both
 * ways, the two lists are one, which halves the work and the memory.
 */
public final class ContractionGraph {
    public final int size;
    public final ArcLists out;
    public final ArcLists in;
    public final ArcShapes paths = new ArcShapes();
    public final boolean symmetric;

    ContractionGraph(int size, boolean symmetric) {
        this.size = size;
        this.symmetric = symmetric;
        out = new ArcLists(size);
        in = symmetric ? out : new ArcLists(size);
    }

    /** Adds a new arc of the first graph, and in a symmetric network its reverse. */
    void link(int from, int to, double cost, int path) {
        out.append(from, to, cost, path);
        in.append(to, from, cost, ArcShapes.reversed(path));
    }

    /** Adds an arc along two paths. They are joined only if the arc lasts: most shortcuts are soon outdone. */
    public void connect(int from, int to, double cost, int firstHalf, int secondHalf) {
        out.put(from, to, cost, firstHalf, secondHalf);
        in.put(to, from, cost, ArcShapes.reversed(secondHalf), ArcShapes.reversed(firstHalf));
    }

    /** Takes a node out of its neighbours' rows. Its own rows stay: they are its arcs up the hierarchy. */
    public void detach(int node) {
        detach(node, out, in);
        if (!symmetric) {
            detach(node, in, out);
        }
    }

    private static void detach(int node, ArcLists own, ArcLists opposite) {
        for (int at = 0; at < own.end(node); at += ArcLists.STRIDE) {
            opposite.remove(ArcLists.other(own.row(node), at), node);
        }
    }
}
