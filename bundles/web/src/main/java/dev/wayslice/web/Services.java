package dev.wayslice.web;

import dev.wayslice.api.coverage.CoveragePlanner;
import dev.wayslice.api.field.FieldPlanner;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.api.tour.TourPlanner;
import org.jspecify.annotations.Nullable;

/** The services that are present now. All but the pathfinder may come and go. */
interface Services {
    Pathfinder pathfinder();

    @Nullable
    FieldPlanner fields();

    @Nullable
    MatrixPlanner matrices();

    @Nullable
    TourPlanner tours();

    @Nullable
    CoveragePlanner coverage();

    /** Returns a service, or refuses the request with the name of the bundle that is missing. */
    static <T> T required(@Nullable T service, String bundle) {
        if (service == null) {
            throw new Refusal(503, "This needs the bundle dev.wayslice." + bundle + "; install and start it.");
        }
        return service;
    }
}
