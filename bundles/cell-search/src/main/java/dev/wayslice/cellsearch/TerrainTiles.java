package dev.wayslice.cellsearch;

import dev.wayslice.api.Grid;
import dev.wayslice.grid.GroundWindow;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of a map that one search has touched, read tile by tile. A tile has a rim that repeats its neighbours'
 * cells, so a step is a fixed offset. A node is a tile's number and a place in it. A tile whose floor is all settled
 * hands its arrays on and keeps only the moves, a byte a cell.
 */
final class TerrainTiles {
    static final int SHIFT = 5;
    static final int STRIDE = 1 << SHIFT;
    static final int PLACE_BITS = 2 * SHIFT;
    static final int PLACES = 1 << PLACE_BITS;

    /** The cost so far of a cell not yet reached. It is finite, so that the way into a wall does not tie with it. */
    static final double UNREACHED = Double.MAX_VALUE;

    /** In place of the cost so far of a cell that has been expanded. */
    static final double SETTLED = -1;

    private static final int SIDE = STRIDE - 2;
    private static final int MOST_SPARE_ARRAYS = 1024;
    private static final int FIRST_CAPACITY = 16;

    private final ArrayDeque<double[]> spare = new ArrayDeque<>();

    /** Stands for the costs of every finished tile. */
    private final double[] allSettled = new double[PLACES];

    /** The map of the search under way. None is held between searches. */
    private @Nullable Grid grid;

    private Map<Integer, Tile> byPosition = new HashMap<>();
    private Tile[] tiles = new Tile[FIRST_CAPACITY];
    private int count;

    /** A square of cells and its rim. Costs have the map's cheapest ground as 1. */
    static final class Tile {
        final int firstNode;

        // The cell at place 0, which is on the rim.
        final int left;
        final int top;

        final byte[] moves = new byte[PLACES];
        final @Nullable Tile[] around = new Tile[9];
        double[] ground;

        /** The cost so far. On the rim it is the best that this tile has offered, so no lower than the owner's. */
        double[] costs;

        int unsettled;

        private Tile(int number, int left, int top, double[] ground, double[] costs) {
            firstNode = number << PLACE_BITS;
            this.left = left;
            this.top = top;
            this.ground = ground;
            this.costs = costs;
        }

        int x(int place) {
            return left + (place & (STRIDE - 1));
        }

        int y(int place) {
            return top + (place >>> SHIFT);
        }

        int place(int x, int y) {
            return ((y - top) << SHIFT) + x - left;
        }
    }

    TerrainTiles() {
        Arrays.fill(allSettled, SETTLED);
    }

    void begin(Grid map) {
        grid = map;
    }

    static boolean isOnRim(int place) {
        // Adding one takes the last and the first line to 0 and 1.
        return ((place + 1) & (STRIDE - 2)) == 0 || ((place + STRIDE) & (PLACES - (2 * STRIDE))) == 0;
    }

    Tile of(int node) {
        return tiles[node >>> PLACE_BITS];
    }

    /** Returns the tile that owns a cell. */
    Tile at(int x, int y) {
        Grid map = Objects.requireNonNull(grid);
        int position = ((y / SIDE) * ((map.width() / SIDE) + 1)) + (x / SIDE);
        Tile tile = byPosition.get(position);
        if (tile == null) {
            tile = read(map, x - (x % SIDE) - 1, y - (y % SIDE) - 1);
            byPosition.put(position, tile);
        }
        return tile;
    }

    /** Returns the tile that owns a cell on another's rim. */
    Tile beside(Tile tile, int x, int y) {
        int side = (3 * ((y - tile.top + SIDE - 1) / SIDE)) + ((x - tile.left + SIDE - 1) / SIDE);
        Tile owner = tile.around[side];
        if (owner == null) {
            owner = at(x, y);
            tile.around[side] = owner;
        }
        return owner;
    }

    private Tile read(Grid map, int left, int top) {
        Tile tile = new Tile(count, left, top, array(), array());
        double[] ground = tile.ground;
        GroundWindow.copy(map, left, top, STRIDE, ground, 0, STRIDE);
        double cheapest = map.cheapestCost();
        if (cheapest != 1) {
            for (int place = 0; place < PLACES; place++) {
                ground[place] /= cheapest;
            }
        }
        int floor = 0;
        for (int row = STRIDE; row < PLACES - STRIDE; row += STRIDE) {
            for (int place = row + 1; place <= row + SIDE; place++) {
                floor += ground[place] < UNREACHED ? 1 : 0;
            }
        }
        tile.unsettled = floor;
        Arrays.fill(tile.costs, UNREACHED);
        if (count == tiles.length) {
            tiles = Arrays.copyOf(tiles, 2 * count);
        }
        tiles[count++] = tile;
        return tile;
    }

    private double[] array() {
        return spare.isEmpty() ? new double[PLACES] : spare.pop();
    }

    /** Takes back the arrays of a tile that will not be expanded again. */
    void finish(Tile tile) {
        if (spare.size() < MOST_SPARE_ARRAYS) {
            spare.push(tile.ground);
            spare.push(tile.costs);
        }
        tile.unsettled = 0;
        tile.ground = allSettled;
        tile.costs = allSettled;
    }

    /** Forgets the search. */
    void clear() {
        for (int number = 0; number < count; number++) {
            if (tiles[number].unsettled > 0) {
                finish(tiles[number]);
            }
        }
        count = 0;
        grid = null;
        tiles = new Tile[FIRST_CAPACITY];
        byPosition = new HashMap<>();
    }

    /** Returns the memory that is held between searches. */
    long bytes() {
        return (spare.size() + 1L) * PLACES * Double.BYTES;
    }
}
