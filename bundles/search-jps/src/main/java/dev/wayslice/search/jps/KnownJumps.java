package dev.wayslice.search.jps;

import dev.wayslice.api.Area;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import dev.wayslice.cornergraph.LinkCache;
import dev.wayslice.grid.prepared.Follower;
import java.util.List;

/** The successors that searches on a changing map have found: for each jump point, a list for each quarter. */
final class KnownJumps {
    static final Follower<KnownJumps> FOLLOWER = new Follower<>() {
        @Override
        protected KnownJumps create(Grid grid, Rules rules) {
            return new KnownJumps(grid);
        }

        @Override
        protected void follow(KnownJumps copy, Grid grid, List<Area> changes) {
            for (Area area : changes) {
                copy.links.noteChange(area);
            }
        }

        @Override
        protected long bytesOf(KnownJumps copy) {
            return copy.links.bytes();
        }

        @Override
        protected boolean isReadOnly() {
            return false;
        }
    };

    private LinkCache links;

    private KnownJumps(Grid grid) {
        links = new LinkCache(grid, Quarters.COUNT);
    }

    /** Returns the links for one search on the grid that they have followed. */
    LinkCache links(Grid grid) {
        if (links.isWornOut(grid)) {
            links = new LinkCache(grid, Quarters.COUNT);
        }
        return links;
    }
}
