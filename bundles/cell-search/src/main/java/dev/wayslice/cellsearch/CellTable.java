package dev.wayslice.cellsearch;

import org.jspecify.annotations.Nullable;

/** An int for each cell, at first 0, in pages that are allocated on first use: a search pays for what it touches. */
final class CellTable {
    private static final int PAGE_BITS = 8;
    private static final int PAGE = 1 << PAGE_BITS;

    private final int[] @Nullable [] pages;
    private long pagesInUse;

    CellTable(int cells) {
        pages = new int[(cells >>> PAGE_BITS) + 1][];
    }

    int get(int cell) {
        return page(cell)[cell & (PAGE - 1)];
    }

    void set(int cell, int value) {
        page(cell)[cell & (PAGE - 1)] = value;
    }

    long bytes() {
        return Integer.BYTES * (pages.length + pagesInUse * PAGE);
    }

    private int[] page(int cell) {
        int[] page = pages[cell >>> PAGE_BITS];
        if (page == null) {
            page = new int[PAGE];
            pages[cell >>> PAGE_BITS] = page;
            pagesInUse++;
        }
        return page;
    }
}
