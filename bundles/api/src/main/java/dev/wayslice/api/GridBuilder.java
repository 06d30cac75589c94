package dev.wayslice.api;

import java.util.Arrays;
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
    long[] walls;
    long @Nullable [] fence;
    double @Nullable [] costs;

    @Nullable
    Point start;

    List<Point> goals = List.of();

    @Nullable
    WorldFrame frame;

    Reading reading = Reading.none();

    // While a grid holds the same arrays, they are copied before the first change.
    private boolean wallsShared;
    private boolean costsShared;

    GridBuilder(int width, int height) {
        this.width = width;
        this.height = height;
        this.rowWords = (width + 63) >>> 6;
        this.walls = new long[rowWords * height];
    }

    GridBuilder(Grid grid) {
        width = grid.width();
        height = grid.height();
        rowWords = grid.rowWords();
        walls = grid.walls;
        fence = grid.fence;
        costs = grid.costs;
        start = grid.start().orElse(null);
        goals = grid.goals();
        frame = grid.frame().orElse(null);
        reading = grid.reading();
        wallsShared = true;
        costsShared = true;
    }

    /** Makes one cell a wall. */
    public GridBuilder block(int x, int y) {
        return fill(x, y, x, y, true);
    }

    /** Makes the rectangle between two corners, both included, wall. */
    public GridBuilder block(Point corner, Point opposite) {
        return fill(corner.x(), corner.y(), opposite.x(), opposite.y(), true);
    }

    /** Makes one cell floor, at the cost that it last had. */
    public GridBuilder clear(int x, int y) {
        return fill(x, y, x, y, false);
    }

    /** Makes the rectangle between two corners, both included, floor. */
    public GridBuilder clear(Point corner, Point opposite) {
        return fill(corner.x(), corner.y(), opposite.x(), opposite.y(), false);
    }

    /** Closes one floor cell as a {@linkplain Grid#isFence fence}. */
    public GridBuilder fence(int x, int y) {
        block(x, y);
        if (fence == null) {
            fence = new long[walls.length];
        }
        fence[y * rowWords + (x >>> 6)] |= 1L << x;
        return this;
    }

    /** Sets a whole row's walls from words laid out as by {@link Grid#copyWalls}; spare bits are ignored. */
    public GridBuilder walls(int y, long[] words, int offset) {
        checkCell(0, y);
        ownWalls();
        System.arraycopy(words, offset, walls, y * rowWords, rowWords);
        walls[(y + 1) * rowWords - 1] &= -1L >>> -width;
        return this;
    }

    /** Makes one cell floor, even if it was a wall, with a cost of entering it that is finite and above 0. */
    public GridBuilder cost(int x, int y, double cost) {
        return groundCost(x, y, cost).clear(x, y);
    }

    /** Sets a whole row from values laid out as by {@link Grid#copyCosts}: an infinite one makes a wall. */
    public GridBuilder costs(int y, double[] values, int offset) {
        for (int x = 0; x < width; x++) {
            if (values[offset + x] == Double.POSITIVE_INFINITY) {
                block(x, y);
            } else {
                cost(x, y, values[offset + x]);
            }
        }
        return this;
    }

    /** Sets a cell's cost and leaves a wall standing, to paint terrain round walls. A wall has it once it is cleared. */
    public GridBuilder groundCost(int x, int y, double cost) {
        if (!(cost > 0 && Double.isFinite(cost))) {
            throw new RefusedException("The cost at " + x + "," + y + " is " + cost + "; give a finite one above 0.");
        }
        checkCell(x, y);
        ownWalls();
        if (costs == null) {
            if (cost == 1) {
                return this;
            }
            costs = new double[width * height];
            Arrays.fill(costs, 1);
        } else if (costsShared) {
            costs = costs.clone();
        }
        costsShared = false;
        costs[y * width + x] = cost;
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
        wallsShared = true;
        costsShared = true;
        return new Grid(this);
    }

    private GridBuilder fill(int x1, int y1, int x2, int y2, boolean wall) {
        checkCell(x1, y1);
        checkCell(x2, y2);
        ownWalls();
        int left = Math.min(x1, x2);
        int right = Math.max(x1, x2);
        for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
            for (int word = left >>> 6; word <= right >>> 6; word++) {
                long mask = (word == left >>> 6 ? -1L << left : -1L) & (word == right >>> 6 ? -1L >>> ~right : -1L);
                int at = y * rowWords + word;
                walls[at] = wall ? walls[at] | mask : walls[at] & ~mask;
                if (fence != null) {
                    fence[at] &= ~mask;
                }
            }
        }
        return this;
    }

    private void ownWalls() {
        if (wallsShared) {
            walls = walls.clone();
            fence = fence == null ? null : fence.clone();
            reading = reading.afterEdit();
            wallsShared = false;
        }
    }

    private void checkCell(int x, int y) {
        if (x < 0 || x >= width || y < 0 || y >= height) {
            throw new RefusedException("The cell " + x + "," + y + " is off the map of " + width + " x " + height
                    + "; points are X,Y: column, then row, from 0,0 at the top left.");
        }
    }
}
