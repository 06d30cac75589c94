package dev.wayslice.shell.options;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The maps that a session's variables hold. */
@FunctionalInterface
public interface HeldMaps {
    /** Returns a variable that holds a map which was read from a file, under any of its names, or null. */
    @Nullable
    String variableReadFrom(Path file) throws IOException;
}
