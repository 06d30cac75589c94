package dev.wayslice.search.sliced;

import dev.wayslice.cornergraph.Corners;
import dev.wayslice.grid.Ints;

/** Numbers the corners that one search reaches, from 0 in that order, so that its memory grows with them alone. */
final class ReachedCorners {
    private static final int PAGE = 512;

    private final Corners corners;
    private final Ints coordinates = new Ints();

    /** By a corner's number on the map, its number here plus one. A page is made when it is first written to. */
    private final int[][] pages;

    ReachedCorners(Corners corners) {
        this.corners = corners;
        pages = new int[corners.count() / PAGE + 1][];
    }

    int size() {
        return coordinates.size() >> 1;
    }

    int x(int number) {
        return coordinates.get(2 * number);
    }

    int y(int number) {
        return coordinates.get(2 * number + 1);
    }

    /** Returns the number of a corner, giving it the next one if it is new. */
    int add(int x, int y) {
        int corner = corners.numberOf(x, y);
        if (pages[corner / PAGE] == null) {
            pages[corner / PAGE] = new int[PAGE];
        }
        int[] page = pages[corner / PAGE];
        if (page[corner % PAGE] == 0) {
            coordinates.add(x);
            coordinates.add(y);
            page[corner % PAGE] = size();
        }
        return page[corner % PAGE] - 1;
    }
}
