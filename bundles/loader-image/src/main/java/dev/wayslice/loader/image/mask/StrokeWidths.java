package dev.wayslice.loader.image.mask;

/**
 * How thick a mask's strokes are and how wide the gaps between them, judged by the runs along a sample of rows and
 * columns.
 *
 * @param stroke the usual thickness of the set, in pixels
 * @param gap the usual width of the rest
 */
public record StrokeWidths(int stroke, int gap) {
    private static final int SAMPLED_PIXELS = 60_000;
    private static final int ENOUGH_RUNS = 3_000;
    private static final int LONGEST_RUN = 4_096;

    /** A run is at least as long as the stroke that it crosses is thick, so a short run is the one to go by. */
    private static final double QUANTILE = 0.2;

    /** Measures a part of a mask. A side that has no run within it is given the box's long side. */
    public static StrokeWidths of(PixelMask mask, Box box) {
        int[][] runs = new int[2][Math.min(LONGEST_RUN, box.longSide()) + 1];
        countRuns(mask, box, true, runs);
        countRuns(mask, box, false, runs);
        return new StrokeWidths(usual(runs[1], box), usual(runs[0], box));
    }

    private static void countRuns(PixelMask mask, Box box, boolean across, int[][] runs) {
        int length = across ? box.width() : box.height();
        int lines = across ? box.height() : box.width();
        int samples = Math.min(lines, Math.max(6, SAMPLED_PIXELS / Math.max(1, length)));
        int counted = 0;
        for (int sample = 0; sample < samples && (counted < ENOUGH_RUNS || samples == lines); sample++) {
            // Steps of the golden ratio cover the box evenly and never fall in with a maze's own period.
            int line = samples == lines ? sample : (int) ((0.5 + sample * 0.618_033_988_75) % 1 * lines);
            int start = 0;
            boolean before = false;
            for (int along = 0; along < length; along++) {
                boolean value = mask.get(box.left() + (across ? along : line), box.top() + (across ? line : along));
                if (value != before) {
                    // A run that reaches the box's edge may be margin, and has no known length.
                    if (start > 0) {
                        runs[before ? 1 : 0][Math.min(along - start, LONGEST_RUN)]++;
                        counted++;
                    }
                    start = along;
                    before = value;
                }
            }
        }
    }

    /** Weighs a run by the root of its length, so that neither many specks nor a few wide spaces decide. */
    private static int usual(int[] runs, Box box) {
        double total = 0;
        for (int length = 1; length < runs.length; length++) {
            total += runs[length] * Math.sqrt(length);
        }
        double soFar = 0;
        for (int length = 1; length < runs.length; length++) {
            soFar += runs[length] * Math.sqrt(length);
            if (soFar > QUANTILE * total) {
                return length;
            }
        }
        return box.longSide();
    }
}
