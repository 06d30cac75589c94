package dev.wayslice.search.hierarchy.overlay;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.grid.GroundWindow;

/**
 * Cuts a map along every few rows and columns. The cells on those lines are the nodes. Neighbouring tiles share the
 * line between them, so each step lies within a tile, as do the cells that its corner rule looks at.
 *
 * <p>A tile's ring is its outer cells, numbered clockwise from the top left. A place is a cell's index in a tile's
 * window, which has a margin of walls. A tile numbers the nodes of its top and left lines, so an empty column and row
 * of tiles follow the last.
 */
final class Tiling {
    /** The steps along a tile's side: a power of two, at most 32. */
    final int side;

    final int ringSize;
    final int windowStride;
    final int tiles;
    final int nodes;

    /** By ring index: the node, less the tile's first. */
    final int[] ringNodes;

    final int[] ringPlaces;

    private final int columns;
    private final int rows;
    private final int nodeBits;

    Tiling(Grid grid, int side) {
        this.side = side;
        ringSize = 4 * side;
        windowStride = side + 3;
        columns = lines(grid.width(), side);
        rows = lines(grid.height(), side);
        tiles = columns * rows;
        nodeBits = Integer.numberOfTrailingZeros(2 * side);
        nodes = tiles << nodeBits;
        ringNodes = new int[ringSize];
        ringPlaces = new int[ringSize];
        for (int index = 0; index < ringSize; index++) {
            int x = clamp(Math.min(index, (3 * side) - index));
            int y = clamp(Math.min(index - side, ringSize - index));
            int owner = ((y / side) * columns) + (x / side);
            ringNodes[index] = (owner << nodeBits) + (y % side == 0 ? x % side : side + y);
            ringPlaces[index] = place(x, y);
        }
    }

    /** Returns how many lines cut a length, the one at or past its end included. */
    static int lines(int cells, int side) {
        return Math.max(1, (cells + side - 2) / side) + 1;
    }

    private int clamp(int offset) {
        return Math.max(0, Math.min(side, offset));
    }

    int node(int tile, int ringIndex) {
        return (tile << nodeBits) + ringNodes[ringIndex];
    }

    /** Returns the tile in which a node has a ring index. */
    int tileOf(int node, int ringIndex) {
        return (node - ringNodes[ringIndex]) >> nodeBits;
    }

    int tileAt(Point cell) {
        return (Math.min(cell.y() / side, rows - 2) * columns) + Math.min(cell.x() / side, columns - 2);
    }

    boolean isPastEdge(int tile) {
        return tile % columns == columns - 1 || tile / columns == rows - 1;
    }

    int left(int tile) {
        return (tile % columns) * side;
    }

    int top(int tile) {
        return (tile / columns) * side;
    }

    int x(int node) {
        int own = node & ((2 * side) - 1);
        return left(node >> nodeBits) + (own < side ? own : 0);
    }

    int y(int node) {
        int own = node & ((2 * side) - 1);
        return top(node >> nodeBits) + (own < side ? 0 : own - side);
    }

    /** Returns the place of a cell, given from the tile's top left. */
    int place(int x, int y) {
        return ((y + 1) * windowStride) + x + 1;
    }

    int place(int tile, int x, int y) {
        return place(x - left(tile), y - top(tile));
    }

    /** Fills a window, but for its margin, with a tile's costs. */
    void read(Grid grid, int tile, double[] window) {
        GroundWindow.copy(grid, left(tile), top(tile), side + 1, window, place(0, 0), windowStride);
    }
}
