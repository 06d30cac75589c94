package dev.wayslice.engine.query;

import dev.wayslice.api.Message;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The notes that a query adds to its map's, each once. Most add none, and then nothing is allocated. */
final class Notes {
    private @Nullable Set<Message> notes;

    /** Adds a note made of the parts of a {@link Message}. */
    void add(Object... parts) {
        if (notes == null) {
            notes = new LinkedHashSet<>();
        }
        notes.add(Message.of(parts));
    }

    List<Message> list() {
        return notes == null ? List.of() : List.copyOf(notes);
    }
}
