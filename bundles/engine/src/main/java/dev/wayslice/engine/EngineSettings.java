package dev.wayslice.engine;

import dev.wayslice.engine.store.PreparedStore;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;

/** Describes the engine's settings to Configuration Admin's user interfaces. */
@ObjectClassDefinition(name = "Wayslice engine", description = "Finds routes and keeps the indexes that they need.")
@interface EngineSettings {
    @AttributeDefinition(
            name = "Cache size",
            description =
                    "Megabytes of prepared maps to keep, up to a third of the heap. The current map is always kept.",
            min = "0")
    int cacheMegabytes() default PreparedStore.DEFAULT_MEGABYTES;
}
