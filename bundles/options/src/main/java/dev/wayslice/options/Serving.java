package dev.wayslice.options;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code serve} command tells the web bundle. It is a service for as long as the command runs.
 *
 * @param token what every request must carry; empty on loopback
 * @param hosts the machine's own names, which requests may be addressed to
 * @param start the map that the page opens with, if any
 */
public record Serving(
        String token, List<String> hosts, @Nullable Start start) {
    /**
     * The command's map.
     *
     * @param map the map as it was read
     * @param name its operand as typed; empty for a map that the shell held
     * @param file its file, if it was read from one
     * @param given the options that it was read with
     */
    public record Start(
            LoadedMap map, String name, @Nullable Path file, GivenOptions given) {}
}
