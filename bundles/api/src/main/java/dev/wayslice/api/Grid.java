package dev.wayslice.api;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A map of square cells, each a wall or floor with a cost of entering it. Immutable and safe to share: an edit makes a
 * new grid, which shares all but the changed parts with its parent and does not keep the parent alive. Indexes are kept
 * per grid object, and repaired for a grid that is an edit of one that has them.
 *
 * <p>Walls take a bit per cell. Terrain takes room only where a map has it: a byte per cell for whole costs up to 256,
 * four for costs that a {@code float} holds exactly, and else eight.
 */
public final class Grid {
    /** The most cells that a map may have. */
    public static final long MAX_CELLS = 2_000_000_000L;

    /** The most cells along one side of a map. */
    public static final int MAX_SIDE = 10_000_000;

    private final int width;
    private final int height;
    private final int rowWords;

    // Frozen pages, shared with builders and with related grids.
    final long[][][] walls;
    final long @Nullable [][][] fence;
    final Object @Nullable [][] costs;
    final long costBytes;

    /** The same object in all grids that come from one {@link #builder}. */
    final Object family;

    private final long floorCells;
    private final long fenceCells;
    private final @Nullable CostRange range;
    private final double cheapestCost;
    private final double dearestCost;
    private final @Nullable Point start;
    private final List<Point> goals;
    private final @Nullable WorldFrame frame;
    private final Reading reading;

    Grid(GridBuilder builder) {
        width = builder.width;
        height = builder.height;
        rowWords = builder.rowWords;
        walls = builder.walls.freeze();
        fence = builder.fence == null ? null : builder.fence.freeze();
        costs = builder.costs == null ? null : builder.costs.freeze();
        costBytes = builder.costs == null ? 0 : builder.costs.bytes();
        family = builder.family;
        start = builder.start;
        goals = builder.goals;
        frame = builder.frame;
        reading = builder.reading;

        Grid base = builder.base;
        long[][][] oldWalls = base == null ? BitPages.blank(rowWords * height) : base.walls;
        floorCells = (base == null ? (long) width * height : base.floorCells) - BitPages.bitsGained(oldWalls, walls);
        if (fence == null) {
            fenceCells = 0;
        } else if (base == null || base.fence == null) {
            fenceCells = BitPages.bitsGained(BitPages.blank(rowWords * height), fence);
        } else {
            fenceCells = base.fenceCells + BitPages.bitsGained(base.fence, fence);
        }
        if (costs == null) {
            range = null;
        } else if (base == null) {
            range = CostRange.after(null, walls, null, this, costs);
        } else {
            range = CostRange.after(base.range, oldWalls, base.costs, this, costs);
        }
        boolean costsOne = range == null || range.floor < floorCells;
        cheapestCost = range == null || (costsOne && range.least > 1) ? 1 : range.least;
        dearestCost = range == null || (costsOne && range.most < 1) ? 1 : range.most;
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
        return fenceCells > 0;
    }

    /**
     * Returns whether a cell is floor in its picture but was closed by the loader, so that no route goes round the
     * outside of a maze. A fence counts as a wall.
     */
    public boolean isFence(int x, int y) {
        return fence != null && contains(x, y) && isSet(fence, x, y) && isSet(walls, x, y);
    }

    private boolean isSet(long[][][] bits, int x, int y) {
        return ((BitPages.word(bits, (y * rowWords) + (x >>> 6)) >>> x) & 1) != 0;
    }

    long fenceWord(int word) {
        return fence == null ? 0 : BitPages.word(fence, word) & BitPages.word(walls, word);
    }

    /** Returns the cost of entering a cell: above 0, and infinite for a wall. */
    public double cost(int x, int y) {
        if (isWall(x, y)) {
            return Double.POSITIVE_INFINITY;
        }
        return costs == null ? 1 : CostPages.cost(costs, (y * width) + x);
    }

    /** Returns whether all floor costs the same, namely {@link #cheapestCost()}. */
    public boolean isUniform() {
        return cheapestCost == dearestCost;
    }

    /** Returns the lowest cost of any floor cell. */
    public double cheapestCost() {
        return cheapestCost;
    }

    /** Returns the highest cost of any floor cell. */
    public double dearestCost() {
        return dearestCost;
    }

    /** Returns how many cells are floor. */
    public long floorCells() {
        return floorCells;
    }

    /** Returns about how many bytes the cells take, those shared with related grids included. */
    public long bytes() {
        return ((fence == null ? 8L : 16L) * rowWords * height) + costBytes;
    }

    /** Returns whether edits lead from this grid to another, or back, or from a third to both. */
    public boolean isRelatedTo(Grid other) {
        return Pages.same(family, other.family);
    }

    /**
     * Returns the cells that differ between this grid and a {@linkplain #isRelatedTo related} one, in time that goes by
     * the edits between them. A cell differs if its
     * {@linkplain #cost cost} does, or if it is a {@linkplain #isFence fence} in only one.
     *
     * @param limit the most areas that the caller has use for
     * @return areas that do not overlap and hold exactly those cells; nothing if the grids are unrelated, or if that
     *     would take more areas than the limit
     */
    public Optional<List<Area>> changesFrom(Grid other, int limit) {
        return isRelatedTo(other) ? new Differences(this, other, limit).find() : Optional.empty();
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
        BitPages.copy(walls, Objects.checkIndex(y, height) * rowWords, words, offset, rowWords);
    }

    /** Returns one of the words that {@link #copyWalls} gives for a row. */
    public long wallWord(int word, int y) {
        return BitPages.word(walls, (Objects.checkIndex(y, height) * rowWords) + Objects.checkIndex(word, rowWords));
    }

    /** Copies a row's {@linkplain #isFence fence} cells, laid out as by {@link #copyWalls}. */
    public void copyFence(int y, long[] words, int offset) {
        for (int word = 0; word < rowWords; word++) {
            words[offset + word] = fenceWord((y * rowWords) + word);
        }
    }

    /** Copies a row's {@linkplain #cost costs} into {@link #width()} values from an offset. */
    public void copyCosts(int y, double[] values, int offset) {
        copyCosts(0, y, width, values, offset);
    }

    /** Copies the {@linkplain #cost costs} of some cells of a row, from column {@code x} on, to an offset. */
    public void copyCosts(int x, int y, int count, double[] values, int offset) {
        Objects.checkIndex(y, height);
        Objects.checkFromIndexSize(x, count, width);
        if (costs == null) {
            Arrays.fill(values, offset, offset + count, 1);
        } else {
            CostPages.copy(costs, (y * width) + x, values, offset, count);
        }
        for (int done = 0; done < count; ) {
            int run = Math.min(count - done, 64 - ((x + done) & 63));
            long word = BitPages.word(walls, (y * rowWords) + ((x + done) >>> 6));
            for (long bits = (word >>> (x + done)) & (-1L >>> -run); bits != 0; bits &= bits - 1) {
                values[offset + done + Long.numberOfTrailingZeros(bits)] = Double.POSITIVE_INFINITY;
            }
            done += run;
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
