package dev.wayslice.loader.image.tone;

import dev.wayslice.api.picture.Pixels;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import dev.wayslice.loader.image.mask.StrokeWidths;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Finds the size of a picture's blocks: the largest on whose multiples its grid lines and block edges lie. */
public final class CellSize {
    private static final int LEAST_STEP = 14;
    private static final int LARGEST = 2_000;
    private static final double MOST_MISFIT = 0.04;

    // For each column, and each row, how much straight edge there is between it and the one before.
    private final int[] columnEdges;
    private final int[] rowEdges;
    private int exact;

    private CellSize(Pixels pixels, int straight) {
        columnEdges = new int[pixels.width()];
        rowEdges = new int[pixels.height()];
        boolean[] anyColumnEdge = new boolean[pixels.width()];
        int[] columnRuns = new int[pixels.width()];
        int[] above = new int[pixels.width()];
        int[] row = new int[pixels.width()];
        for (int y = 0; y < pixels.height(); y++) {
            LoadInterrupts.check();
            pixels.copyRow(y, row);
            boolean anyRowEdge = false;
            for (int x = 0, run = 0; x < row.length; x++) {
                anyColumnEdge[x] |= x > 0 && row[x] != row[x - 1];
                anyRowEdge |= y > 0 && row[x] != above[x];
                // Only an edge that runs straight for some pixels counts, which leaves out noise, dots and digits.
                columnRuns[x] = x > 0 && differ(row[x], row[x - 1]) ? columnRuns[x] + 1 : 0;
                columnEdges[x] += columnRuns[x] >= straight ? 1 : 0;
                run = y > 0 && differ(row[x], above[x]) ? run + 1 : 0;
                rowEdges[y] += run >= straight ? 1 : 0;
            }
            exact = anyRowEdge ? divisor(exact, y) : exact;
            System.arraycopy(row, 0, above, 0, row.length);
        }
        for (int x = 0; x < row.length; x++) {
            exact = anyColumnEdge[x] ? divisor(exact, x) : exact;
        }
    }

    /** Returns the sizes in pixels that the picture suggests, the likeliest first. */
    public static List<Integer> find(Pixels pixels, Tones tones) {
        CellSize edges = new CellSize(pixels, 4);
        if (tones.kind() == Tones.Kind.SAVED) {
            return List.of(divisor(edges.exact, divisor(pixels.width(), pixels.height())));
        }
        List<Integer> sizes = new ArrayList<>();
        int size = edges.largestFit();
        // Thick grid lines have exact edges of their own, finer than the blocks.
        if (size > 0 && (edges.exact <= 1 || edges.hasLines(size))) {
            sizes.add(size);
        }
        if (edges.exact > 1) {
            sizes.add(edges.exact);
            return sizes;
        }
        // Between grid lines that are close together no edge runs far.
        CellSize fine = new CellSize(pixels, 2);
        int small = fine.largestFit();
        if (small > 0 && fine.hasLines(small)) {
            sizes.add(small);
        }
        StrokeWidths widths = StrokeWidths.of(tones.dark(), tones.dark().frame());
        if (widths.stroke() == 1 && widths.gap() == 1) {
            sizes.add(1);
        }
        return sizes;
    }

    /** Returns the largest size above 2 that the edges fit, or 0. */
    private int largestFit() {
        int size = Math.min(LARGEST, Math.min(columnEdges.length, rowEdges.length) / 2);
        while (size > 2 && !fits(size)) {
            size--;
        }
        // With few blocks, a size just too large passes as well.
        for (int smaller = size - 1; smaller > 2 && fits(smaller); smaller--) {
            size = error(smaller, 0) < error(size, 0) ? smaller : size;
        }
        return size > 2 ? size : 0;
    }

    /** Returns whether nearly every boundary between columns of blocks has the two edges of a line. */
    private boolean hasLines(int size) {
        int lines = 0;
        int boundaries = columnEdges.length / size - 1;
        for (int boundary = 1; boundary <= boundaries; boundary++) {
            int edges = 0;
            for (int off = -tolerance(size); off <= tolerance(size); off++) {
                edges += columnEdges[boundary * size + off] > 0 ? 1 : 0;
            }
            lines += edges >= 2 ? 1 : 0;
        }
        return boundaries > 1 && lines >= 0.8 * boundaries;
    }

    private static int tolerance(int size) {
        return size < 10 ? 1 : size < 16 ? 2 : Math.min(size / 5, 5);
    }

    private static int divisor(int one, int other) {
        return BigInteger.valueOf(one).gcd(BigInteger.valueOf(other)).intValue();
    }

    private static boolean differ(int one, int other) {
        int step = Argb.grey(Argb.over(one, Argb.WHITE)) - Argb.grey(Argb.over(other, Argb.WHITE));
        return Math.abs(step) >= LEAST_STEP;
    }

    private boolean fits(int size) {
        return error(size, tolerance(size)) <= MOST_MISFIT;
    }

    /** Returns the share of edges further than a tolerance from a multiple of a size; with none, the mean distance. */
    private double error(int size, int tolerance) {
        double total = 0;
        double error = 0;
        for (int[] edges : new int[][] {columnEdges, rowEdges}) {
            int strongest = 0;
            for (int length : edges) {
                strongest = Math.max(strongest, length);
            }
            for (int at = 0; at < edges.length; at++) {
                double weight = 12L * edges[at] >= strongest ? edges[at] : 0;
                int off = Math.min(at % size, size - at % size);
                total += weight;
                error += tolerance == 0 ? weight * off : off > tolerance || (size < 5 && at % size > 1) ? weight : 0;
            }
        }
        return total == 0 ? 1 : error / total;
    }
}
