package dev.wayslice.web;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.PluginException;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.GivenOptions;
import dev.wayslice.options.LoadedMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** What a map was read from, kept so that it can be read again with other options. */
interface MapSource {
    /** Reads the map. No refusal names a folder of the server's. */
    LoadedMap read(Pathfinder pathfinder, GivenOptions given) throws IOException;

    /** Returns the memory that it holds. */
    default long bytes() {
        return 0;
    }

    /** Returns the file that the server was started with. */
    static MapSource of(Path file) {
        Path whole = file.toAbsolutePath();
        return (pathfinder, given) -> {
            try {
                return LoadedMap.read(pathfinder, whole, given);
            } catch (BadFileException | RefusedException | PluginException failed) {
                throw Refusal.hiding(Objects.requireNonNull(whole.getParent()), failed);
            }
        };
    }
}
