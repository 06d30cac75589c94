package dev.wayslice.engine.store;

import dev.wayslice.grid.prepared.Preparer;
import dev.wayslice.grid.prepared.Repairer;
import java.util.Set;

/** What a {@link Preparer} built for a map, and the other items that it was built from. */
public final class SharedItem<T> {
    private final Preparer<T> preparer;
    private final T value;
    private final Set<SharedItem<?>> dependencies;

    SharedItem(Preparer<T> preparer, T value, Set<SharedItem<?>> dependencies) {
        this.preparer = preparer;
        this.value = value;
        this.dependencies = dependencies;
    }

    public T value() {
        return value;
    }

    /** Adds this item and all that it depends on to a set. */
    public void addTo(Set<SharedItem<?>> used) {
        used.add(this);
        used.addAll(dependencies);
    }

    /** Returns whether the map's lineage counts it, and not the map. */
    boolean isRepairable() {
        return preparer instanceof Repairer;
    }

    long bytes() {
        return preparer.bytes(value);
    }
}
