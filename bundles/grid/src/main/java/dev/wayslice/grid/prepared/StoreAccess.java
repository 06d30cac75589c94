package dev.wayslice.grid.prepared;

import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.plugin.Workload;
import java.util.Collection;
import java.util.function.Function;

/** Lets other services use the engine's store. The {@code Pathfinder} object implements it and is registered as it. */
public interface StoreAccess {
    /**
     * Runs work on a template's map, with its clearance turned into walls, and trims the store afterwards. The caller
     * checks the template's options. The workload is for the calling thread, and only until the work returns.
     *
     * @throws java.util.concurrent.CancellationException from a checkpoint, if the thread is interrupted or else
     *     because the template's time limit has passed
     */
    <T> T withWorkload(Query template, Function<SharingWorkload, T> work);

    /**
     * Returns a cell that is floor in a workload of {@link #withWorkload}: the given one, or else the one that the
     * template's snap radius moves it to, with a note. Any other is refused as the ends of a route are.
     *
     * @param role what the cell is to the user, such as "source"
     */
    Point settle(Query template, Workload workload, String role, Point cell, Collection<Message> notes);
}
