package dev.wayslice.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Grid}. It may go on being used after {@link #build()}, which no built grid notices. Not safe to share
 * between threads. A cell off the map is refused with a {@link RefusedException}.
 */
public final class GridBuilder {
    final int width;
    final int height;
    final int rowWords;
    final Object family;
    final BitPages walls;

    @Nullable
    BitPages fence;

    @Nullable
    CostPages costs;

    /** The grid that the changes so far are changes of, if any. */
    @Nullable
    Grid base;

    @Nullable
    Point start;

    List<Point> goals = List.of();

    @Nullable
    WorldFrame frame;

    Reading reading = Reading.none();

    private boolean unchanged;

    GridBuilder(int width, int height) {
        this.width = width;
        this.height = height;
        this.rowWords = (width + 63) >>> 6;
        this.family = new Object();
        this.walls = new BitPages(BitPages.blank(rowWords * height));
    }

    GridBuilder(Grid grid) {
        width = grid.width();
        height = grid.height();
        rowWords = grid.rowWords();
        family = grid.family;
        walls = new BitPages(grid.walls);
        fence = grid.fence == null ? null : new BitPages(grid.fence);
        costs = grid.costs == null ? null : new CostPages(grid.costs, grid.costBytes);
        base = grid;
        start = grid.start().orElse(null);
        goals = grid.goals();
        frame = grid.frame().orElse(null);
        reading = grid.reading();
        unchanged = true;
    }

    /** Makes one cell a wall. */
    public GridBuilder block(int x, int y) {
        return set(x, y, true);
    }

    /** Makes the rectangle between two corners, both included, wall. */
    public GridBuilder block(Point corner, Point opposite) {
        return fill(corner.x(), corner.y(), opposite.x(), opposite.y(), true);
    }

    /** Makes one cell floor, at the cost that it last had. */
    public GridBuilder clear(int x, int y) {
        return set(x, y, false);
    }

    /** Makes the rectangle between two corners, both included, floor. */
    public GridBuilder clear(Point corner, Point opposite) {
        return fill(corner.x(), corner.y(), opposite.x(), opposite.y(), false);
    }

    /** Closes one floor cell as a {@linkplain Grid#isFence fence}. */
    public GridBuilder fence(int x, int y) {
        block(x, y);
        if (fence == null) {
            fence = new BitPages(BitPages.blank(rowWords * height));
        }
        fence.put((y * rowWords) + (x >>> 6), 1L << x, -1L);
        return this;
    }

    /** Sets a whole row's walls from words laid out as by {@link Grid#copyWalls}; spare bits are ignored. */
    public GridBuilder walls(int y, long[] words, int offset) {
        checkCell(0, y);
        noteChange();
        for (int word = 0; word < rowWords; word++) {
            walls.put((y * rowWords) + word, word == rowWords - 1 ? -1L >>> -width : -1L, words[offset + word]);
        }
        return this;
    }

    /** Makes one cell floor, even if it was a wall, with a cost of entering it that is finite and above 0. */
    public GridBuilder cost(int x, int y, double cost) {
        return groundCost(x, y, cost).clear(x, y);
    }

    /** Sets a whole row from values laid out as by {@link Grid#copyCosts}: an infinite one makes a wall. */
    public GridBuilder costs(int y, double[] values, int offset) {
        checkCell(0, y);
        boolean terrain = costs != null;
        for (int x = 0; x < width; x++) {
            double cost = values[offset + x];
            if (cost != Double.POSITIVE_INFINITY) {
                checkCost(x, y, cost);
                terrain |= cost != 1;
            }
        }
        noteChange();
        if (terrain) {
            terrain().put(y * width, values, offset, width);
        }
        for (int word = 0; word < rowWords; word++) {
            int count = Math.min(64, width - (64 * word));
            long bits = 0;
            for (int i = 0; i < count; i++) {
                bits |= values[offset + (64 * word) + i] == Double.POSITIVE_INFINITY ? 1L << i : 0;
            }
            put((y * rowWords) + word, -1L >>> -count, bits);
        }
        return this;
    }

    /** Sets a cell's cost and leaves a wall standing, to paint terrain round walls. A wall has it once it is cleared. */
    public GridBuilder groundCost(int x, int y, double cost) {
        checkCost(x, y, cost);
        checkCell(x, y);
        noteChange();
        if (costs != null || cost != 1) {
            terrain().put((y * width) + x, cost);
        }
        return this;
    }

    /** Sets the suggested start, or removes it. */
    public GridBuilder start(@Nullable Point start) {
        if (start != null) {
            checkCell(start.x(), start.y());
        }
        this.start = start;
        return this;
    }

    /** Sets the suggested goal, or removes it. */
    public GridBuilder goal(@Nullable Point goal) {
        return goals(goal == null ? List.of() : List.of(goal));
    }

    /** Sets the suggested goals, of which a query takes the nearest. */
    public GridBuilder goals(List<Point> goals) {
        for (Point goal : goals) {
            checkCell(goal.x(), goal.y());
        }
        this.goals = List.copyOf(goals);
        return this;
    }

    /** Sets where the map lies in the world. */
    public GridBuilder frame(WorldFrame frame) {
        this.frame = frame;
        return this;
    }

    /** Sets what the loader found and assumed. Changing a cell of a built grid drops its picture. */
    public GridBuilder reading(Reading reading) {
        this.reading = reading;
        return this;
    }

    /** Returns the grid as it stands. */
    public Grid build() {
        Grid grid = new Grid(this);
        base = grid;
        unchanged = true;
        return grid;
    }

    private GridBuilder fill(int x1, int y1, int x2, int y2, boolean wall) {
        checkCell(x1, y1);
        checkCell(x2, y2);
        noteChange();
        int left = Math.min(x1, x2);
        int right = Math.max(x1, x2);
        for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
            for (int word = left >>> 6; word <= right >>> 6; word++) {
                long mask = (word == left >>> 6 ? -1L << left : -1L) & (word == right >>> 6 ? -1L >>> ~right : -1L);
                put((y * rowWords) + word, mask, wall ? -1L : 0);
            }
        }
        return this;
    }

    private GridBuilder set(int x, int y, boolean wall) {
        checkCell(x, y);
        noteChange();
        put((y * rowWords) + (x >>> 6), 1L << x, wall ? -1L : 0);
        return this;
    }

    private void put(int word, long mask, long bits) {
        walls.put(word, mask, bits);
        if (fence != null) {
            fence.put(word, mask, 0);
        }
    }

    private CostPages terrain() {
        if (costs == null) {
            costs = new CostPages(CostPages.blank(width * height), 0);
        }
        return costs;
    }

    private void noteChange() {
        if (unchanged) {
            reading = reading.afterEdit();
            unchanged = false;
        }
    }

    private static void checkCost(int x, int y, double cost) {
        if (!(cost > 0 && Double.isFinite(cost))) {
            throw new RefusedException("The cost at " + x + "," + y + " is " + cost + "; give a finite one above 0.");
        }
    }

    private void checkCell(int x, int y) {
        if (x < 0 || x >= width || y < 0 || y >= height) {
            throw new RefusedException("The cell " + x + "," + y + " is off the map of " + width + " x " + height
                    + "; points are X,Y: column, then row, from 0,0 at the top left.");
        }
    }
}
