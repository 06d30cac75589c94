package dev.wayslice.engine.store;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Names an entry of the store. Not a record, whose generated methods take milliseconds to link at start-up. */
final class MapKey {
    private final Grid grid;
    private final Rules rules;
    private final @Nullable DerivedGrid derivation;
    private final boolean source;

    /**
     * Creates a key.
     *
     * @param derivation how the grid was derived or, for a source, is to be
     * @param source whether the entry only holds the derived grid
     */
    MapKey(Grid grid, Rules rules, @Nullable DerivedGrid derivation, boolean source) {
        this.grid = grid;
        this.rules = rules;
        this.derivation = derivation;
        this.source = source;
    }

    Grid grid() {
        return grid;
    }

    Rules rules() {
        return rules;
    }

    /** Returns whether the keys differ only by edits. Maps derived in different ways differ too widely to count. */
    boolean isRelatedTo(MapKey other) {
        return grid.isRelatedTo(other.grid)
                && source == other.source
                && Objects.equals(derivation, other.derivation)
                && rules.equals(other.rules);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MapKey key && grid.equals(key.grid) && isRelatedTo(key);
    }

    @Override
    public int hashCode() {
        return (((grid.hashCode() * 31) + Objects.hashCode(derivation)) * 31) + rules.hashCode();
    }
}
