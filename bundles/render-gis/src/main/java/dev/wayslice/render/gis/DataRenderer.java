package dev.wayslice.render.gis;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.plugin.Renderer;
import java.util.Set;

/** What the renderers of this bundle share: they write data and no pixels, and describe themselves by constants. */
abstract class DataRenderer implements Renderer {
    private final String name;
    private final String description;
    private final String mediaType;
    private final Set<Drawing.Subject> subjects;

    DataRenderer(String name, String description, String mediaType, Drawing.Subject... subjects) {
        this.name = name;
        this.description = description;
        this.mediaType = mediaType;
        this.subjects = Set.of(subjects);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final String mediaType() {
        return mediaType;
    }

    @Override
    public final Set<Drawing.Subject> subjects() {
        return subjects;
    }

    @Override
    public final boolean hasPixels() {
        return false;
    }
}
