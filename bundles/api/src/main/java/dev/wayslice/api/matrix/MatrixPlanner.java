package dev.wayslice.api.matrix;

import dev.wayslice.api.Matrix;
import dev.wayslice.api.Point;
import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import java.util.List;
import java.util.ServiceLoader;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Works out costs without routes, on all cores. Safe to share between threads. Interrupting the thread cancels a call
 * with a {@link java.util.concurrent.CancellationException}.
 */
@ProviderType
public interface MatrixPlanner {
    /** The most costs in one matrix: its points times its targets. */
    long MAX_COSTS = 100_000_000;

    /** Returns a new service with the plug-ins on the plain class path. In OSGi, refer to the service instead. */
    static MatrixPlanner create() {
        return ServiceLoader.load(MatrixPlanner.class, MatrixPlanner.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Put wayslice-distances on the class path or, in OSGi, refer to the MatrixPlanner service."));
    }

    /** Returns the cost from each point to each point. */
    default Matrix matrix(Query template, List<Point> points) {
        return matrix(template, points, points, Progress.NONE);
    }

    /**
     * Returns the cost from each point to each target.
     *
     * @param template the map and the rules, and any clearance, inflation, snap radius or links
     * @throws dev.wayslice.api.RefusedException if a point cannot be stood on, or the template has any other option
     */
    Matrix matrix(Query template, List<Point> points, List<Point> targets, Progress progress);
}
