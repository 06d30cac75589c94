package dev.wayslice.loader.image.layout;

import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.PixelMask;

/** Recognises a large field of random pixels from a few samples of it. */
final class Noise {
    private static final int SAMPLE_SIDE = 64;
    private static final int SAMPLES_A_SIDE = 3;

    /** Noise has a lone pixel, of wall or of floor, in every so many. A maze has no floor that is shut in alone. */
    private static final int PIXELS_PER_LONE_PIXEL = 100;

    /** Its walls meet only at a corner in every so many pixels, as those of an upright maze never do. */
    private static final int PIXELS_PER_CORNER = 1_000;

    private Noise() {}

    static boolean fills(PixelMask walls) {
        if (walls.runs() <= MazeLayout.MANY_RUNS) {
            return false;
        }
        for (int sample = 0; sample < SAMPLES_A_SIDE * SAMPLES_A_SIDE; sample++) {
            int left = (1 + sample % SAMPLES_A_SIDE) * (walls.width() / (SAMPLES_A_SIDE + 1));
            int top = (1 + sample / SAMPLES_A_SIDE) * (walls.height() / (SAMPLES_A_SIDE + 1));
            if (!isNoise(walls, new Box(left, top, left + SAMPLE_SIDE, top + SAMPLE_SIDE))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNoise(PixelMask walls, Box sample) {
        long lone = 0;
        long corners = 0;
        for (int y = sample.top(); y < sample.bottom(); y++) {
            for (int x = sample.left(); x < sample.right(); x++) {
                boolean wall = walls.get(x, y);
                if (wall != walls.get(x + 1, y) && wall != walls.get(x, y + 1)) {
                    corners += wall == walls.get(x + 1, y + 1) ? 1 : 0;
                    lone += wall != walls.get(x - 1, y) && wall != walls.get(x, y - 1) ? 1 : 0;
                }
            }
        }
        return PIXELS_PER_LONE_PIXEL * lone >= sample.area() && PIXELS_PER_CORNER * corners >= sample.area();
    }
}
