package dev.wayslice.api;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A map of square cells, each a wall or floor with a cost of entering it. Immutable and safe to share: an edit makes a
 * new grid. Indexes are kept per grid object, so keep one and ask it many times.
 *
 * <p>Walls take a bit per cell. Terrain takes eight bytes per cell, and only on a map that has it.
 */
public final class Grid {
    /** The most cells that a map may have. */
    public static final long MAX_CELLS = 2_000_000_000L;

    /** The most cells along one side of a map. */
    public static final int MAX_SIDE = 10_000_000;

    private final int width;
    private final int height;
    private final int rowWords;

    // Shared with builders, which copy an array before they change it.
    final long[] walls;
    final long @Nullable [] fence;
    final double @Nullable [] costs;

    private final double cheapestCost;
    private final boolean uniform;
    private final @Nullable Point start;
    private final List<Point> goals;
    private final @Nullable WorldFrame frame;
    private final Reading reading;

    Grid(GridBuilder builder) {
        width = builder.width;
        height = builder.height;
        rowWords = builder.rowWords;
        walls = builder.walls;
        fence = builder.fence;
        costs = builder.costs;
        start = builder.start;
        goals = builder.goals;
        frame = builder.frame;
        reading = builder.reading;

        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (int y = 0; costs != null && y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (!isSet(walls, x, y)) {
                    least = Math.min(least, costs[y * width + x]);
                    most = Math.max(most, costs[y * width + x]);
                }
            }
        }
        cheapestCost = most > 0 ? least : 1;
        uniform = least >= most;
    }

    /**
     * Starts a map that is all floor at cost 1.
     *
     * @throws RefusedException as {@link #checkSize} does
     */
    public static GridBuilder builder(int width, int height) {
        checkSize(width, height);
        return new GridBuilder(width, height);
    }

    /**
     * Checks a size against the limits without allocating anything.
     *
     * @throws RefusedException if a side is below 1, or the size is over {@link #MAX_SIDE} or {@link #MAX_CELLS}
     */
    public static void checkSize(long width, long height) {
        if (width < 1 || height < 1) {
            throw new RefusedException("A map of " + width + " x " + height + " is empty; each side needs a cell.");
        }
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_CELLS) {
            throw new RefusedException("A map of " + width + " x " + height + " is over the limit of " + MAX_CELLS
                    + " cells and " + MAX_SIDE + " a side; crop it or scale it down.");
        }
    }

    /** Starts an edited copy. */
    public GridBuilder toBuilder() {
        return new GridBuilder(this);
    }

    /** Returns a copy in which the rectangle between two corners, both included, is wall. */
    public Grid withBlocked(Point corner, Point opposite) {
        return toBuilder().block(corner, opposite).build();
    }

    /** Returns a copy in which the rectangle between two corners, both included, is floor. */
    public Grid withCleared(Point corner, Point opposite) {
        return toBuilder().clear(corner, opposite).build();
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns whether a cell lies on the map. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Returns whether a cell cannot be entered: it is a wall, a fence, or off the map. */
    public boolean isWall(int x, int y) {
        return !contains(x, y) || isSet(walls, x, y);
    }

    /** Returns whether any cell is a {@linkplain #isFence fence}. */
    public boolean hasFence() {
        return fence != null;
    }

    /**
     * Returns whether a cell is floor in its picture but was closed by the loader, so that no route goes round the
     * outside of a maze. A fence counts as a wall.
     */
    public boolean isFence(int x, int y) {
        return fence != null && contains(x, y) && isSet(fence, x, y) && isSet(walls, x, y);
    }

    private boolean isSet(long[] bits, int x, int y) {
        return (bits[y * rowWords + (x >>> 6)] >>> x & 1) != 0;
    }

    /** Returns the cost of entering a cell: above 0, and infinite for a wall. */
    public double cost(int x, int y) {
        if (isWall(x, y)) {
            return Double.POSITIVE_INFINITY;
        }
        return costs == null ? 1 : costs[y * width + x];
    }

    /** Returns whether all floor costs the same, namely {@link #cheapestCost()}. */
    public boolean isUniform() {
        return uniform;
    }

    /** Returns the lowest cost of any floor cell. */
    public double cheapestCost() {
        return cheapestCost;
    }

    /** Returns how many 64-bit words hold one row of walls. */
    public int rowWords() {
        return rowWords;
    }

    /**
     * Copies a row's walls into {@link #rowWords()} words from an offset. Column {@code x} is bit {@code x % 64} of word
     * {@code x / 64}, set for a wall; the bits past the last column are clear.
     */
    public void copyWalls(int y, long[] words, int offset) {
        System.arraycopy(walls, y * rowWords, words, offset, rowWords);
    }

    /** Copies a row's {@linkplain #isFence fence} cells, laid out as by {@link #copyWalls}. */
    public void copyFence(int y, long[] words, int offset) {
        for (int word = 0; word < rowWords; word++) {
            words[offset + word] = fence == null ? 0 : fence[y * rowWords + word] & walls[y * rowWords + word];
        }
    }

    /** Copies a row's {@linkplain #cost costs} into {@link #width()} values from an offset. */
    public void copyCosts(int y, double[] values, int offset) {
        if (costs == null) {
            Arrays.fill(values, offset, offset + width, 1);
        } else {
            System.arraycopy(costs, y * width, values, offset, width);
        }
        for (int word = 0; word < rowWords; word++) {
            for (long bits = walls[y * rowWords + word]; bits != 0; bits &= bits - 1) {
                values[offset + 64 * word + Long.numberOfTrailingZeros(bits)] = Double.POSITIVE_INFINITY;
            }
        }
    }

    /** Returns the start that the map suggests: a marker or an opening. */
    public Optional<Point> start() {
        return Optional.ofNullable(start);
    }

    /** Returns the goal that the map suggests: a marker or an opening. */
    public Optional<Point> goal() {
        return goals.isEmpty() ? Optional.empty() : Optional.of(goals.get(0));
    }

    /** Returns all the goals that the map suggests. A query with no goal of its own goes to the nearest. */
    public List<Point> goals() {
        return goals;
    }

    /** Returns where the map lies in the world, if its file says. */
    public Optional<WorldFrame> frame() {
        return Optional.ofNullable(frame);
    }

    /** Returns what the loader found and assumed. */
    public Reading reading() {
        return reading;
    }

    @Override
    public String toString() {
        return "map of " + width + " x " + height + " cells";
    }
}
