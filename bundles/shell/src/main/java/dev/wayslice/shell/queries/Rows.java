package dev.wayslice.shell.queries;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records of a file in one of its forms. */
interface Rows {
    /** Returns the next record with its fields in the shape's order, or null after the last. */
    @Nullable
    Row next() throws IOException;
}
