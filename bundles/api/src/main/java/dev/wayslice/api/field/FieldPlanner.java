package dev.wayslice.api.field;

import dev.wayslice.api.Field;
import dev.wayslice.api.Grid;
import java.util.ServiceLoader;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Works out fields. Safe to share between threads. Interrupting the thread cancels a call with a
 * {@link java.util.concurrent.CancellationException}.
 */
@ProviderType
public interface FieldPlanner {
    /** Returns a new service with the plug-ins on the plain class path. In OSGi, refer to the service instead. */
    static FieldPlanner create() {
        return ServiceLoader.load(FieldPlanner.class, FieldPlanner.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Put wayslice-distances on the class path or, in OSGi, refer to the FieldPlanner service."));
    }

    /**
     * Returns the field of a query.
     *
     * @throws dev.wayslice.api.RefusedException if an end cannot be stood on, or an option does not apply to fields
     */
    Field field(FieldQuery query);

    /** Returns the same query's field on an edited map, redoing only what the edits change. The old field stays. */
    Field update(Field field, Grid edited);
}
