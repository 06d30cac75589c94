package dev.wayslice.api;

/** How a strategy has cut a map, and the corners that it searches. Immutable. */
public final class Slices {
    private final int[] columnStarts;
    private final int[] rowStarts;
    private final Grid matrix;
    private final Grid corners;

    private Slices(int[] columnStarts, int[] rowStarts, Grid matrix, Grid corners) {
        this.columnStarts = columnStarts;
        this.rowStarts = rowStarts;
        this.matrix = matrix;
        this.corners = corners;
    }

    /**
     * Returns the slices of a map.
     *
     * @param columnStarts the map's first column in each column of the matrix, rising from 0
     * @param rowStarts the map's first row in each row of the matrix, rising from 0
     * @param matrix the small matrix: one cell for each slice
     * @param corners a grid of the map's size whose walls are the corner cells, as a map may have many millions
     */
    public static Slices of(int[] columnStarts, int[] rowStarts, Grid matrix, Grid corners) {
        if (columnStarts.length != matrix.width() || rowStarts.length != matrix.height()) {
            throw new IllegalArgumentException("The matrix needs one start for each of its columns and rows.");
        }
        return new Slices(columnStarts.clone(), rowStarts.clone(), matrix, corners);
    }

    /** Returns the small matrix: the map with each run of identical rows, and of identical columns, merged. */
    public Grid matrix() {
        return matrix;
    }

    /** Returns the map's first column in a column of the matrix. */
    public int columnStart(int column) {
        return columnStarts[column];
    }

    /** Returns the map's first row in a row of the matrix. */
    public int rowStart(int row) {
        return rowStarts[row];
    }

    /** Returns whether a cell of the map is a corner. */
    public boolean isCorner(int x, int y) {
        return corners.contains(x, y) && corners.isWall(x, y);
    }

    /** Counts the corners. */
    public long cornerCount() {
        return ((long) corners.width() * corners.height()) - corners.floorCells();
    }
}
