package dev.wayslice.search.jps;

/** Sets of the four quarters of the plane around a cell, a bit each. A quarter is named by the signs of its offsets. */
final class Quarters {
    static final int COUNT = 4;
    static final int ALL = 0b1111;

    private Quarters() {}

    static int of(int dx, int dy) {
        return 1 << ((dx + 1) / 2 + dy + 1);
    }

    /** Returns the sign across of the first quarter in a set. */
    static int dx(int quarters) {
        return 2 * (Integer.numberOfTrailingZeros(quarters) & 1) - 1;
    }

    /** Returns the sign down of the first quarter in a set. */
    static int dy(int quarters) {
        return (Integer.numberOfTrailingZeros(quarters) & 2) - 1;
    }
}
