package dev.wayslice.api.tour;

import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import java.util.ServiceLoader;
import org.osgi.annotation.versioning.ProviderType;

/** Puts stops in the cheapest order. Safe to share between threads. */
@ProviderType
public interface TourPlanner {
    /** The most stops. */
    int MAX_STOPS = 2000;

    /** Returns a new service with the plug-ins on the plain class path. In OSGi, refer to the service instead. */
    static TourPlanner create() {
        return ServiceLoader.load(TourPlanner.class, TourPlanner.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Put wayslice-tours on the class path or, in OSGi, refer to the TourPlanner service."));
    }

    /** Plans as {@link #plan(Query, Progress)} does, and tells no one of its progress. */
    default Result plan(Query query) {
        return plan(query, Progress.NONE);
    }

    /**
     * Returns a route from the query's start to its goal, which may be the same cell, that visits its stops in the
     * cheapest {@linkplain Result#order() order} found. Up to 15 stops that order is proven best; beyond, the result is
     * not {@linkplain Result#isExact() exact}. One query always gets the same order.
     *
     * @throws dev.wayslice.api.RefusedException if a stop cannot be stood on, or an option does not apply
     */
    Result plan(Query query, Progress progress);
}
