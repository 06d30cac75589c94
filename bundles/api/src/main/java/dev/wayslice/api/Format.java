package dev.wayslice.api;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** A format that a renderer writes. Immutable. */
public final class Format {
    private final String name;
    private final String mediaType;
    private final Set<Drawing.Subject> subjects;
    private final boolean hasPixels;
    private final boolean wantsTrace;
    private final String companion;

    private Format(
            String name,
            String mediaType,
            Set<Drawing.Subject> subjects,
            boolean hasPixels,
            boolean wantsTrace,
            String companion) {
        this.companion = companion;
        this.name = name;
        this.mediaType = mediaType;
        this.subjects = subjects;
        this.hasPixels = hasPixels;
        this.wantsTrace = wantsTrace;
    }

    /** Returns what a renderer says of its format. */
    public static Format of(
            String name, String mediaType, Set<Drawing.Subject> subjects, boolean hasPixels, boolean wantsTrace) {
        return new Format(name, mediaType, Set.copyOf(subjects), hasPixels, wantsTrace, "");
    }

    /** Returns a copy that may write a second file with this extension, or none if that is empty. */
    public Format withCompanion(String extension) {
        return new Format(name, mediaType, subjects, hasPixels, wantsTrace, extension);
    }

    /** Returns the second file that saving to a file may write, such as a ROS map's image. */
    public Optional<Path> companionOf(Path file) {
        if (companion.isEmpty()) {
            return Optional.empty();
        }
        String fileName = String.valueOf(file.getFileName());
        int dot = fileName.lastIndexOf('.');
        return Optional.of(file.resolveSibling((dot < 0 ? fileName : fileName.substring(0, dot)) + "." + companion));
    }

    /** Returns the file extension that selects it. */
    public String name() {
        return name;
    }

    /** Returns its media type. */
    public String mediaType() {
        return mediaType;
    }

    /** Returns what it can show. */
    public Set<Drawing.Subject> subjects() {
        return subjects;
    }

    /** Returns whether a {@linkplain Drawing#withScale scale} has an effect on it. */
    public boolean hasPixels() {
        return hasPixels;
    }

    /** Returns whether it shows the search, so that the query should be {@linkplain Query#withTraced traced}. */
    public boolean wantsTrace() {
        return wantsTrace;
    }
}
