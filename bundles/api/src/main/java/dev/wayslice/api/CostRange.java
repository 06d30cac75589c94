package dev.wayslice.api;

import org.jspecify.annotations.Nullable;

/**
 * The least and greatest cost of the floor on a span of cost pages, as a tree that an edit shares with its parent. It
 * leaves out blank pages, so that a map with little terrain has a small tree; null stands for a span with no floor.
 */
final class CostRange {
    private static final int SHIFT = 4;
    private static final int PARTS = 1 << SHIFT;

    final double least;
    final double most;

    /** How many floor cells the range covers. */
    final int floor;

    private final @Nullable CostRange @Nullable [] parts;

    private CostRange(double least, double most, int floor, @Nullable CostRange @Nullable [] parts) {
        this.least = least;
        this.most = most;
        this.floor = floor;
        this.parts = parts;
    }

    /** Returns a grid's range from that of an earlier state, which may have had no costs. */
    static @Nullable CostRange after(
            @Nullable CostRange before,
            long[][][] oldWalls,
            Object @Nullable [][] oldCosts,
            Grid grid,
            Object[][] costs) {
        int cells = grid.width() * grid.height();
        int shift = 0;
        while ((cells - 1) >>> CostPages.SHIFT >>> shift != 0) {
            shift += SHIFT;
        }
        Update update = new Update(grid, costs, oldWalls, oldCosts == null ? CostPages.blank(cells) : oldCosts);
        return update.span(before, 0, shift);
    }

    /** Walks the cost pages whose costs or walls have changed, in rising order. */
    private static final class Update {
        private static final int NONE = Integer.MAX_VALUE;

        private final Grid grid;
        private final Object[][] costs;
        private final long[][][] oldWalls;
        private final Object[][] oldCosts;
        private final int cells;
        private int byCosts = -1;
        private int byWalls = -1;

        Update(Grid grid, Object[][] costs, long[][][] oldWalls, Object[][] oldCosts) {
            this.grid = grid;
            this.costs = costs;
            this.oldWalls = oldWalls;
            this.oldCosts = oldCosts;
            this.cells = grid.width() * grid.height();
        }

        @Nullable
        CostRange span(@Nullable CostRange old, int first, int shift) {
            if (nextChanged(first) >= first + (1 << shift)) {
                return old;
            }
            if (shift == 0) {
                return scan(first);
            }
            @Nullable CostRange[] parts = old == null || old.parts == null ? new CostRange[PARTS] : old.parts.clone();
            double least = Double.POSITIVE_INFINITY;
            double most = 0;
            int floor = 0;
            for (int i = 0; i < PARTS; i++) {
                CostRange part = span(parts[i], first + (i << (shift - SHIFT)), shift - SHIFT);
                parts[i] = part;
                if (part != null) {
                    least = part.least < least ? part.least : least;
                    most = part.most > most ? part.most : most;
                    floor += part.floor;
                }
            }
            return floor == 0 ? null : new CostRange(least, most, floor, parts);
        }

        private int nextChanged(int page) {
            if (byCosts < page) {
                int next = Pages.nextUnshared(oldCosts, costs, page);
                byCosts = next < 0 ? NONE : next;
            }
            if (byWalls < page) {
                long cell = (long) page << CostPages.SHIFT;
                byWalls = cell >= cells ? NONE : nextChangedWall((int) cell);
            }
            return Math.min(byCosts, byWalls);
        }

        /** Returns the cost page of the first cell from {@code cell} on that became wall or floor. */
        private int nextChangedWall(int cell) {
            int width = grid.width();
            int word = (cell / width * grid.rowWords()) + ((cell % width) >>> 6);
            long mask = -1L << (cell % width);
            for (int page = Pages.nextUnshared(oldWalls, grid.walls, word >>> BitPages.SHIFT);
                    page >= 0;
                    page = Pages.nextUnshared(oldWalls, grid.walls, page + 1)) {
                for (int at = Math.max(word, page << BitPages.SHIFT); at < (page + 1) << BitPages.SHIFT; at++) {
                    long flipped = BitPages.word(oldWalls, at) ^ BitPages.word(grid.walls, at);
                    flipped &= at == word ? mask : -1L;
                    if (flipped != 0) {
                        int x = (at % grid.rowWords() * 64) + Long.numberOfTrailingZeros(flipped);
                        return ((at / grid.rowWords() * width) + x) >>> CostPages.SHIFT;
                    }
                }
            }
            return NONE;
        }

        private @Nullable CostRange scan(int index) {
            int first = index << CostPages.SHIFT;
            Object page = CostPages.page(costs, first);
            int count = CostPages.isBlank(page) ? 0 : Math.min(CostPages.CELLS, cells - first);
            double least = Double.POSITIVE_INFINITY;
            double most = 0;
            int floor = 0;
            int x = first % grid.width();
            int y = first / grid.width();
            for (int i = 0; i < count; ) {
                int run = Math.min(Math.min(count - i, grid.width() - x), 64 - (x & 63));
                long open = (~BitPages.word(grid.walls, (y * grid.rowWords()) + (x >>> 6)) >>> x) & (-1L >>> -run);
                floor += Long.bitCount(open);
                for (; open != 0; open &= open - 1) {
                    double cost = CostPages.read(page, i + Long.numberOfTrailingZeros(open));
                    least = cost < least ? cost : least;
                    most = cost > most ? cost : most;
                }
                i += run;
                x += run;
                if (x == grid.width()) {
                    x = 0;
                    y++;
                }
            }
            return floor == 0 ? null : new CostRange(least, most, floor, null);
        }
    }
}
