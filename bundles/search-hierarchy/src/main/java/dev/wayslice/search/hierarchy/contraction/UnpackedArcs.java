package dev.wayslice.search.hierarchy.contraction;

import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.search.hierarchy.graph.ArcShapes;
import java.util.ArrayList;
import java.util.List;

/**
 * The paths of the highest arcs with many turns, drawn beforehand in both directions, since a route takes in another by
 * one copy. In a maze, drawing is most of a query. A drawing stands where a path would, as a number below 0.
 */
final class UnpackedArcs {
    private static final int FEWEST_LEGS = 8;
    private static final int BYTES_PER_ROUTE = 64;
    private static final int BYTES_PER_POINT = 8;

    private final List<Route> routes = new ArrayList<>();
    private final RouteBuilder builder = Route.builder();
    private long bytes;

    /** Replaces the winding paths of a node's arcs by drawings. */
    void drawArcs(PackedArcs graph, int node, int x, int y, ArcShapes paths) {
        for (int arc = graph.first[node]; arc < graph.first[node + 1]; arc++) {
            int legs = paths.legCount(graph.path[arc]);
            if (legs >= FEWEST_LEGS) {
                paths.draw(graph.path[arc], x, y, builder.reset().add(x, y));
                graph.path[arc] = ~routes.size();
                routes.add(builder.build());
                routes.add(builder.buildReversed());
                bytes += 2 * (BYTES_PER_ROUTE + (long) BYTES_PER_POINT * legs);
            }
        }
    }

    /** Returns a drawing; like a path, it is {@linkplain ArcShapes#reversed reversed} by its lowest bit. */
    Route get(int drawing) {
        return routes.get(~drawing);
    }

    long bytes() {
        return bytes;
    }
}
