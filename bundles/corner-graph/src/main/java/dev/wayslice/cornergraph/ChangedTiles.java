package dev.wayslice.cornergraph;

import dev.wayslice.api.Area;

/** When each part of a map last changed, on a grid of at most 128 by 128 tiles. A box of tiles is packed into an int. */
final class ChangedTiles {
    private static final int SIDE_BITS = 7;
    private static final int SMALLEST_SHIFT = 3;
    private static final int COORDINATE = 0xFF;
    private static final int SPARE_BITS = 0x8080_8080;

    private final int width;
    private final int height;
    private final int shiftX;
    private final int shiftY;
    private final int columns;
    private final int[] tiles;

    /** The latest change in each row of tiles. */
    private final int[] rows;

    ChangedTiles(int width, int height) {
        this.width = width;
        this.height = height;
        shiftX = shiftFor(width);
        shiftY = shiftFor(height);
        columns = ((width - 1) >> shiftX) + 1;
        rows = new int[((height - 1) >> shiftY) + 1];
        tiles = new int[columns * rows.length];
    }

    private static int shiftFor(int cells) {
        return Math.max(SMALLEST_SHIFT, Integer.SIZE - Integer.numberOfLeadingZeros(cells - 1) - SIDE_BITS);
    }

    /** Returns the box of tiles that holds some cells, and those next to them. */
    int boxAround(Area area) {
        return (Math.max(0, area.left() - 1) >> shiftX)
                | ((Math.max(0, area.top() - 1) >> shiftY) << 8)
                | ((Math.min(width - 1, area.right() + 1) >> shiftX) << 16)
                | ((Math.min(height - 1, area.bottom() + 1) >> shiftY) << 24);
    }

    static int union(int box, int other) {
        return Math.min(box & COORDINATE, other & COORDINATE)
                | Math.min(box & (COORDINATE << 8), other & (COORDINATE << 8))
                | Math.max(box & (COORDINATE << 16), other & (COORDINATE << 16))
                | Math.max(box & (COORDINATE << 24), other & (COORDINATE << 24));
    }

    static boolean overlap(int box, int other) {
        // Coordinates have seven bits, so the eighth of each byte survives a subtraction only if it does not borrow.
        int lasts = (box >>> 16) | (other & 0xFFFF_0000) | SPARE_BITS;
        int firsts = (other & 0xFFFF) | (box << 16);
        return ((lasts - firsts) & SPARE_BITS) == SPARE_BITS;
    }

    /** Notes a change. The cells next to it may have become corners, or ceased to be. */
    void mark(Area area, int time) {
        int box = boxAround(area);
        for (int row = (box >> 8) & COORDINATE; row <= box >>> 24; row++) {
            rows[row] = time;
            for (int column = box & COORDINATE; column <= ((box >> 16) & COORDINATE); column++) {
                tiles[(row * columns) + column] = time;
            }
        }
    }

    boolean hasChanged(int box, int since) {
        for (int row = (box >> 8) & COORDINATE; row <= box >>> 24; row++) {
            for (int column = box & COORDINATE; rows[row] > since && column <= ((box >> 16) & COORDINATE); column++) {
                if (tiles[(row * columns) + column] > since) {
                    return true;
                }
            }
        }
        return false;
    }

    long bytes() {
        return (long) Integer.BYTES * tiles.length;
    }
}
