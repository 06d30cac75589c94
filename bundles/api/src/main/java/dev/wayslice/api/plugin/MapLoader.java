package dev.wayslice.api.plugin;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.WorldFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Reads one family of map files. The highest {@linkplain #ranking() ranking} that recognises a file reads it. The
 * built-in loaders rank below 0, so that a plug-in is asked first.
 */
@ConsumerType
public interface MapLoader extends Plugin {
    /** Returns whether a file is of its kind, given up to its first 4,096 bytes. The file exists and is not empty. */
    boolean recognises(Path file, byte[] head);

    /** Returns whether a file is of its kind under some options. This is what the engine asks. */
    default boolean recognises(Path file, byte[] head, LoadOptions options) {
        return recognises(file, head);
    }

    /**
     * Returns where a file lies in the world that it has not recognised, such as a georeferenced picture, given the
     * map that a loader of lower ranking has made of it. It is asked only if that map has no frame.
     */
    default Optional<WorldFrame> frameOf(Path file, byte[] head, Grid map) {
        return Optional.empty();
    }

    /** Returns the options that it acts on. A request with any other is refused. */
    default Set<LoadOptions.Key> options() {
        return Set.of();
    }

    /**
     * Reads a file that it has recognised.
     *
     * @throws dev.wayslice.api.BadFileException if the file is corrupt, ambiguous or over a limit
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    Grid load(Path file, LoadOptions options) throws IOException;
}
