package dev.wayslice.engine.links;

import dev.wayslice.api.Link;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.prepared.Preparer;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;

/** The costs over the ground from where each link lands to where each other leaves, as queries have found them. */
final class LinkCosts {
    /** With more links, few of the pairs would be asked for twice. */
    private static final int MOST_LINKS = 512;

    static final LinkCosts NONE = new LinkCosts(0);

    private final int links;

    /** The complement of each cost's bits, so that the 0 of a new array is NaN. */
    private final AtomicLongArray costs;

    private LinkCosts(int links) {
        this.links = links;
        this.costs = new AtomicLongArray(links * links);
    }

    /** Returns the table that the queries on a workload's map share for these links. */
    static LinkCosts of(List<Link> links, Workload workload) {
        return links.size() > MOST_LINKS ? NONE : new ForLinks(links).get(workload);
    }

    /** Returns a cost, or NaN if it is not known or either number is no link's. */
    double get(int landing, int leaving) {
        return has(landing, leaving) ? Double.longBitsToDouble(~costs.get(landing * links + leaving)) : Double.NaN;
    }

    void set(int landing, int leaving, double cost) {
        if (has(landing, leaving)) {
            costs.set(landing * links + leaving, ~Double.doubleToRawLongBits(cost));
        }
    }

    private boolean has(int landing, int leaving) {
        return landing < links && leaving < links;
    }

    private record ForLinks(List<Link> links) implements Preparer<LinkCosts> {
        private static final int BYTES_PER_LINK = 88;

        @Override
        public LinkCosts build(Workload workload) {
            return new LinkCosts(links.size());
        }

        @Override
        public long bytes(LinkCosts table) {
            return (long) Long.BYTES * table.costs.length() + (long) BYTES_PER_LINK * links.size();
        }
    }
}
