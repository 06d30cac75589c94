package dev.wayslice.web;

import dev.wayslice.options.NumberText;
import java.time.Duration;
import java.util.Map;

/**
 * What the server takes on.
 *
 * @param uploadBytes the size of an upload
 * @param cells the cells of a map, or the pixels of a picture
 * @param time how long a request, or one query of a batch, may take
 * @param maps how many maps are kept
 * @param requests how many requests are worked on at once
 */
record Limits(int uploadBytes, long cells, Duration time, int maps, int requests) {
    static final int UPLOAD_MEGABYTES = 64;
    static final int MEGACELLS = 100;
    static final int SECONDS = 30;
    static final int MAPS = 64;
    static final int REQUESTS = 16;

    /** The size of a request's JSON, which takes many times that once it is decoded. */
    static final int JSON_BYTES = 8 << 20;

    /** Reads the settings that {@link WebSettings} describes. */
    static Limits of(Map<String, ?> settings) {
        return new Limits(
                setting(settings, "uploadMegabytes", UPLOAD_MEGABYTES, 2000) << 20,
                setting(settings, "megacells", MEGACELLS, 2000) * 1_000_000L,
                Duration.ofSeconds(setting(settings, "seconds", SECONDS, 86_400)),
                setting(settings, "maps", MAPS, 100_000),
                setting(settings, "requests", REQUESTS, 128));
    }

    private static int setting(Map<String, ?> settings, String key, int usual, int most) {
        Object given = settings.get(key);
        double value = given == null ? usual : NumberText.parse(given.toString());
        if (!(value >= 1 && value <= most && value == Math.rint(value))) {
            throw new IllegalArgumentException(
                    key + " is '" + given + "'; give a whole number from 1 to " + most + ".");
        }
        return (int) value;
    }

    /** Refuses a map that has too many cells. */
    void checkCells(long width, long height) {
        if (width * height > cells) {
            throw new Refusal(
                    413,
                    "A map of " + width + " x " + height + " is over this server's limit of " + cells
                            + " cells; scale it down, or use the command line.");
        }
    }
}
