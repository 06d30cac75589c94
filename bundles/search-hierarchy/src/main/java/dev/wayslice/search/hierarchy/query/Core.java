package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.plugin.Search;
import dev.wayslice.grid.Ints;

/** The top of a hierarchy, where climbing stops because something faster has been prepared. */
public interface Core {
    /** Returns its first node; all later ones belong to it too. */
    int start();

    /** Returns the scratch memory for one thread's crossings. */
    Crossing newCrossing();

    /** Returns the memory that it holds, with that of one crossing. */
    long bytes();

    /** Finds ways across the core, one at a time. */
    interface Crossing {
        /**
         * Looks for the cheapest way between the ends of two climbs that have both met the core. If it costs less than the
         * bound, adds its first node in the core, and then the path and the node of each arc there.
         */
        void find(UpwardSearch fromStart, UpwardSearch fromGoal, double bound, Search search, Ints steps);
    }
}
