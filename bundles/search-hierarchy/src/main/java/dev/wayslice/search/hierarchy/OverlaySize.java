package dev.wayslice.search.hierarchy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.Forecast;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The overlay that a terrain map would get, and what it would cost.
 *
 * @param side the steps along a tile's side
 * @param landmarks how many landmarks there are
 * @param cells how many cells the tiles cover
 */
record OverlaySize(int side, int landmarks, long cells) {
    static final int MOST_CELLS = 100_000_000;

    // Contraction is the faster on terrain of up to the first size, and on rough terrain of up to the second.
    private static final int MOST_SMOOTH_CONTRACTED = 40_000;
    private static final int MOST_ROUGH_CONTRACTED = 600_000;

    /** Terrain is rough if neighbours differ by this share of their sum on average. White noise has 0.39. */
    private static final double ROUGH = 0.3;

    private static final int SAMPLES = 256;
    private static final int MOST_CELLS_FOR_SMALL_TILES = 1_500_000;
    private static final double DEAREST_SUMMABLE = 1e290;

    // Times in microseconds, on the scale of a forecast.
    private static final double PREPARING_A_CELL = 4;
    private static final double ANY_QUERY = 100;
    private static final double QUERYING_A_CELL = 0.001;
    private static final double SAVED_FOR_A_CELL = 0.03;
    private static final int HEAP_FOR_A_CELL = 70;

    /** Returns a map's overlay, or nothing if the map is better contracted. */
    static Optional<OverlaySize> of(Grid grid) {
        long cells = (long) grid.width() * grid.height();
        if (grid.isUniform() || cells <= MOST_SMOOTH_CONTRACTED || (canBeContracted(cells) && isRough(grid))) {
            return Optional.empty();
        }
        boolean small = cells <= MOST_CELLS_FOR_SMALL_TILES;
        int side = small ? 16 : 32;
        long covered = (long) Math.max(side, grid.width()) * Math.max(side, grid.height());
        return Optional.of(new OverlaySize(side, small ? 64 : 32, covered));
    }

    private static boolean canBeContracted(long cells) {
        long peak = new GraphSize(false, cells, 8 * cells).peakBytes();
        return cells <= MOST_ROUGH_CONTRACTED && peak <= Runtime.getRuntime().maxMemory() / 10 * 7;
    }

    /** Returns whether routes soon gather in a few channels, as they do on noise and between dense walls. */
    private static boolean isRough(Grid grid) {
        SplittableRandom random = new SplittableRandom(1);
        double contrast = 0;
        int pairs = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            if (!grid.isWall(x, y)) {
                double here = grid.cost(x, y);
                double next = grid.cost(x + (sample % 2), y + 1 - (sample % 2));
                contrast += Double.isInfinite(next) ? 1 : Math.abs(here - next) / (here + next);
                pairs++;
            }
        }
        return contrast >= ROUGH * pairs;
    }

    Forecast forecast() {
        return Forecast.of(
                GraphSize.WARMING_UP + (PREPARING_A_CELL * cells),
                ANY_QUERY + (QUERYING_A_CELL * cells),
                HEAP_FOR_A_CELL * cells);
    }

    /** Compares preparing with the time saved against {@code astar}. */
    boolean isRepaidBy(long queries) {
        return cells <= mostCells()
                && SAVED_FOR_A_CELL * cells * queries > forecast().prepareMicros();
    }

    private static long mostCells() {
        return Math.min(MOST_CELLS, Runtime.getRuntime().maxMemory() / HEAP_FOR_A_CELL);
    }

    void checkLimits(Grid grid) {
        if (grid.dearestCost() > DEAREST_SUMMABLE) {
            throw new RefusedException("The map's costs are too high to be added up; scale them down.");
        }
        if (cells > mostCells()) {
            String limit = cells > MOST_CELLS
                    ? "over the limit of " + MOST_CELLS + "; use "
                    : "which need about " + (forecast().bytes() >> 20) + " MB; give Java more heap, or use ";
            throw new RefusedException(Message.of(
                    "The strategy 'hierarchy' refuses: its tiles would cover " + cells + " cells of terrain, " + limit,
                    Option.STRATEGY.with("astar", "\"astar\""),
                    "."));
        }
    }
}
