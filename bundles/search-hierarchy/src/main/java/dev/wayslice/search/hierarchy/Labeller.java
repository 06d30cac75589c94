package dev.wayslice.search.hierarchy;

import static dev.wayslice.search.hierarchy.Labels.STRIDE;

import dev.wayslice.grid.Ints;
import java.util.Arrays;

/** Makes {@link Labels} from the top down, each from those at the other ends of its node's arcs. */
final class Labeller {
    private final Hierarchy hierarchy;
    private final double[] distance;
    private final int[] way;
    private final Ints found = new Ints();
    private final Ints[] kept = new Ints[Labels.HEADINGS];
    private long work;

    Labeller(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        distance = new double[hierarchy.size];
        way = new int[hierarchy.size];
        Arrays.fill(distance, Distances.FAR);
        Arrays.setAll(kept, heading -> new Ints());
    }

    /** Returns how many hubs have been scanned. */
    long work() {
        return work;
    }

    /** Labels a node, given the labels of all higher ones on both sides, unless it has too many hubs. */
    boolean label(int node, Labels own, Labels opposite) {
        gather(node, own);
        boolean fits = found.size() < Labels.MOST_HUBS;
        for (int i = 0; fits && i < found.size(); i++) {
            int hub = found.get(i);
            if (!isCovered(hub, opposite)) {
                int arc = own.up.first[node] + Labels.arcOfNode(way[hub]);
                kept[hierarchy.firstHeading(own.up.path[arc])].add(hub);
            }
        }
        if (fits) {
            own.store(node, kept, way, distance);
        }
        for (Ints group : kept) {
            group.clear();
        }
        while (!found.isEmpty()) {
            distance[found.pop()] = Distances.FAR;
        }
        return fits;
    }

    private void gather(int node, Labels own) {
        Graph up = own.up;
        for (int arc = up.first[node]; arc < up.first[node + 1]; arc++) {
            long[] label = own.of(up.other[arc]);
            work += label.length / STRIDE;
            for (int at = 0; at < label.length; at += STRIDE) {
                int hub = Labels.hub(label, at);
                double cost = up.cost[arc] + Labels.distance(label, at);
                if (cost < distance[hub]) {
                    if (distance[hub] == Distances.FAR) {
                        found.add(hub);
                    }
                    distance[hub] = cost;
                    way[hub] = Labels.way(arc - up.first[node], at);
                }
            }
        }
    }

    /** Returns whether a hub is as near by way of a higher one, which can then stand in for it. */
    private boolean isCovered(int hub, Labels opposite) {
        long[] label = opposite.of(hub);
        double limit = distance[hub] * Witnesses.TIE;
        int at = STRIDE;
        while (at < label.length && distance[Labels.hub(label, at)] + Labels.distance(label, at) > limit) {
            at += STRIDE;
        }
        work += at / STRIDE;
        return at < label.length;
    }
}
