package dev.wayslice.api.plugin;

import dev.wayslice.api.Drawing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/** Writes one format. Its {@linkplain #name() name} is the file extension that selects it, such as {@code png}. */
@ConsumerType
public interface Renderer extends Plugin {
    /** Returns what it can write. A drawing of anything else is refused. */
    default Set<Drawing.Subject> subjects() {
        return Set.of(Drawing.Subject.MAP, Drawing.Subject.RESULT);
    }

    /** Returns whether it shows the search, so that the query should be traced. */
    default boolean wantsTrace() {
        return false;
    }

    /** Returns whether it draws in pixels, so that a {@linkplain Drawing#withScale scale} has an effect. */
    default boolean hasPixels() {
        return true;
    }

    /** Returns the media type of what it writes, such as {@code image/png}. */
    default String mediaType() {
        return "application/octet-stream";
    }

    /**
     * Writes a drawing and leaves the stream open.
     *
     * @return a warning for whatever the format loses, each a clause without a full stop
     * @throws dev.wayslice.api.RefusedException if this drawing cannot be written, as when it would be too large
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    List<String> render(Drawing drawing, OutputStream out) throws IOException;

    /** Returns the extension of a second file that it writes beside the first, or the empty string if it has none. */
    default String companionExtension() {
        return "";
    }

    /**
     * Writes a drawing and its companion file, in place of {@link #render}, when a renderer that has a
     * {@link #companionExtension()} saves to a file. Both files are saved or neither is; an empty companion is not.
     *
     * @param companionName the companion's file name, without its folder
     */
    default List<String> renderWithCompanion(
            Drawing drawing, OutputStream out, String companionName, OutputStream companion) throws IOException {
        return render(drawing, out);
    }
}
