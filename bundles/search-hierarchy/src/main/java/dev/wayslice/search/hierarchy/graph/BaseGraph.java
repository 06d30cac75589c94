package dev.wayslice.search.hierarchy.graph;

import dev.wayslice.api.Point;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.plugin.Workload;

/** The graph under a hierarchy, and how the ends of a query get on to it. Safe to share between threads. */
public interface BaseGraph {
    /** Builds the graph. */
    ContractionGraph network(Workload workload);

    int x(int node);

    int y(int node);

    /** Adds the nodes through which a shortest route may leave a cell or come to it. */
    void join(Point end, EndLinks endLinks);

    /**
     * Returns the least that a route between an end and a cell could cost. It is the true cost for a node that is joined
     * to the end and for a goal in direct reach.
     */
    double cost(Point end, int x, int y);

    /** Returns whether a shortest route between two cells needs no node. */
    boolean isDirect(Point start, Point goal);

    /** Adds the way between an end and a joined node, or a goal in direct reach, to a route that is at the first. */
    void draw(int fromX, int fromY, int toX, int toY, RouteBuilder route);

    /** Returns the memory of the things that it uses from the engine's store. */
    default long sharedBytes() {
        return 0;
    }

    /** Returns the memory that it alone holds. */
    long bytes();
}
