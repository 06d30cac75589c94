package dev.wayslice.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the cells in which two related grids differ, reading only the pages that they do not share. */
final class Differences {
    private final Grid one;
    private final Grid other;
    private final int limit;
    private final List<Area> areas = new ArrayList<>();

    // The run of differing cells that is being extended; none while left > right.
    private int row;
    private int left;
    private int right = -1;

    // Where in the list the areas are that end on the row above the run, and on its row, from left to right.
    private List<Integer> above = new ArrayList<>();
    private List<Integer> beside = new ArrayList<>();
    private int passed;

    Differences(Grid one, Grid other, int limit) {
        this.one = one;
        this.other = other;
        this.limit = limit;
    }

    Optional<List<Area>> find() {
        compareWalls();
        endRun();
        beside.clear();
        above.clear();
        compareCosts();
        endRun();
        return areas.size() > limit ? Optional.empty() : Optional.of(List.copyOf(areas));
    }

    private void compareWalls() {
        int words = one.rowWords() * one.height();
        long[][][] ourFence = one.fence;
        long[][][] theirFence = other.fence;
        if (ourFence == null || theirFence == null) {
            // Where only one grid has fences, each is a difference.
            ourFence = ourFence != null ? ourFence : theirFence;
            theirFence = ourFence == null ? null : BitPages.blank(words);
        }
        int byWalls = Pages.nextUnshared(one.walls, other.walls, 0);
        int byFence = ourFence == null || theirFence == null ? -1 : Pages.nextUnshared(ourFence, theirFence, 0);
        while ((byWalls >= 0 || byFence >= 0) && areas.size() <= limit) {
            int page = byFence < 0 || (byWalls >= 0 && byWalls < byFence) ? byWalls : byFence;
            for (int at = page << BitPages.SHIFT; at < Math.min(words, (page + 1) << BitPages.SHIFT); at++) {
                long bits = BitPages.word(one.walls, at) ^ BitPages.word(other.walls, at);
                bits |= one.fenceWord(at) ^ other.fenceWord(at);
                while (bits != 0) {
                    int first = Long.numberOfTrailingZeros(bits);
                    int count = Long.numberOfTrailingZeros(~(bits >>> first));
                    add((at % one.rowWords() * 64) + first, at / one.rowWords(), count);
                    bits &= bits + (1L << first);
                }
            }
            if (page == byWalls) {
                byWalls = Pages.nextUnshared(one.walls, other.walls, page + 1);
            }
            if (page == byFence && ourFence != null && theirFence != null) {
                byFence = Pages.nextUnshared(ourFence, theirFence, page + 1);
            }
        }
    }

    private void compareCosts() {
        if (one.costs == null && other.costs == null) {
            return;
        }
        int cells = one.width() * one.height();
        Object[][] ours = one.costs == null ? CostPages.blank(cells) : one.costs;
        Object[][] theirs = other.costs == null ? CostPages.blank(cells) : other.costs;
        for (int page = Pages.nextUnshared(ours, theirs, 0);
                page >= 0 && areas.size() <= limit;
                page = Pages.nextUnshared(ours, theirs, page + 1)) {
            int first = page << CostPages.SHIFT;
            Object ourPage = CostPages.page(ours, first);
            Object theirPage = CostPages.page(theirs, first);
            for (int i = 0; i < Math.min(CostPages.CELLS, cells - first); i++) {
                if (CostPages.read(ourPage, i) != CostPages.read(theirPage, i)) {
                    int x = (first + i) % one.width();
                    int y = (first + i) / one.width();
                    if (!one.isWall(x, y) && !other.isWall(x, y)) {
                        add(x, y, 1);
                    }
                }
            }
        }
    }

    private void add(int x, int y, int count) {
        if (y == row && x == right + 1 && left <= right) {
            right += count;
            return;
        }
        endRun();
        if (y != row) {
            List<Integer> spare = above;
            above = beside;
            beside = spare;
            beside.clear();
            passed = 0;
        }
        row = y;
        left = x;
        right = x + count - 1;
    }

    /** Adds the run to the area right above it if that is just as wide, and else makes it an area. */
    private void endRun() {
        if (left > right) {
            return;
        }
        while (passed < above.size() && areas.get(above.get(passed)).left() < left) {
            passed++;
        }
        Area upper = passed < above.size() ? areas.get(above.get(passed)) : null;
        if (upper != null && upper.left() == left && upper.right() == right && upper.bottom() == row - 1) {
            areas.set(above.get(passed), new Area(left, upper.top(), right, row));
            beside.add(above.get(passed));
        } else {
            beside.add(areas.size());
            areas.add(new Area(left, row, right, row));
        }
        right = left - 1;
    }
}
