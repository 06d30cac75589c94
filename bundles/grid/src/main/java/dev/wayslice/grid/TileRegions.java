package dev.wayslice.grid;

import static dev.wayslice.grid.TileParts.SIDE;

import dev.wayslice.api.Area;
import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.prepared.Follower;
import dev.wayslice.grid.prepared.WorkingCopies;
import dev.wayslice.grid.prepared.WorkingCopies.Loan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The regions of a map that changes. It knows the {@linkplain TileParts parts} of each tile, and an edit makes it forget
 * those of the tiles that changed. Regions are spread from the cells asked about, part by part and the smaller first,
 * until they meet or one is complete; what is found holds until the next edit. For one thread at a time.
 */
public final class TileRegions {
    private static final Follower<TileRegions> FOLLOWER = new Follower<>() {
        @Override
        protected TileRegions create(Grid grid, Rules rules) {
            return new TileRegions(grid, rules);
        }

        @Override
        protected void follow(TileRegions copy, Grid grid, List<Area> changes) {
            copy.follow(grid, changes);
        }

        @Override
        protected long bytesOf(TileRegions copy) {
            return copy.bytes;
        }

        @Override
        protected boolean isReadOnly() {
            return false;
        }
    };

    private final int columns;
    private final int rows;
    private final boolean slips;
    private final @Nullable TileParts[] tiles;
    private final List<Region> regions = new ArrayList<>();
    private Grid grid;
    private long stamp;
    private long bytes;

    private TileRegions(Grid grid, Rules rules) {
        this.grid = grid;
        columns = grid.rowWords();
        rows = (grid.height() + SIDE - 1) / SIDE;
        slips = rules.cornerCutting() == CornerCutting.ALWAYS && !rules.isFourMoves();
        tiles = new TileParts[columns * rows];
        bytes = (long) Integer.BYTES * tiles.length;
    }

    /** Returns the regions of a workload's map, for that workload's thread. */
    public static Connectivity of(Workload workload) {
        return new Borrower(FOLLOWER.get(workload), workload);
    }

    private void follow(Grid edited, List<Area> changes) {
        grid = edited;
        for (Area area : changes) {
            for (int row = area.top() / SIDE; row <= area.bottom() / SIDE; row++) {
                for (int column = area.left() / SIDE; column <= area.right() / SIDE; column++) {
                    TileParts old = tiles[(row * columns) + column];
                    bytes -= old == null ? 0 : old.bytes();
                    tiles[(row * columns) + column] = null;
                }
            }
        }
        forgetRegions();
    }

    private void forgetRegions() {
        stamp++;
        regions.clear();
    }

    private TileParts tile(int index) {
        TileParts tile = tiles[index];
        if (tile == null) {
            tile = new TileParts(grid, index % columns, index / columns, slips);
            tiles[index] = tile;
            bytes += tile.bytes();
        }
        tile.renew(stamp);
        return tile;
    }

    private Region regionAt(Point cell) {
        int index = (cell.y() / SIDE * columns) + (cell.x() / SIDE);
        TileParts tile = tile(index);
        int part = tile.partAt(cell.x() % SIDE, cell.y() % SIDE);
        if (tile.regions[part] == 0) {
            regions.add(new Region(regions.size() + 1));
            reach(regions.get(regions.size() - 1), index, part);
        }
        return regions.get(tile.regions[part] - 1).whole();
    }

    private boolean joins(Point one, Point other, Workload workload) {
        Region ours = regionAt(one);
        Region theirs = regionAt(other);
        while (!ours.equals(theirs) && !ours.isComplete() && !theirs.isComplete()) {
            spread(ours.cells <= theirs.cells ? ours : theirs, workload);
            ours = ours.whole();
            theirs = theirs.whole();
        }
        return ours.equals(theirs);
    }

    private boolean isSmaller(Point one, Point other, Workload workload) {
        Region ours = regionAt(one);
        Region theirs = regionAt(other);
        while (true) {
            Region smaller = ours.cells < theirs.cells ? ours : theirs;
            if (smaller.isComplete()) {
                return ours.cells < theirs.cells;
            }
            spread(smaller, workload);
            ours = ours.whole();
            theirs = theirs.whole();
        }
    }

    private int cellsAround(Point cell, Workload workload) {
        Region region = regionAt(cell);
        for (; !region.isComplete(); region = region.whole()) {
            spread(region, workload);
        }
        return region.cells;
    }

    /** Adds to a region all that touches the part which has waited longest. */
    private void spread(Region region, Workload workload) {
        workload.checkpoint();
        int index = region.waiting.get(region.next++);
        int part = region.waiting.get(region.next++);
        try {
            TileParts tile = tile(index);
            for (int edge = 0; edge < TileParts.EDGES; edge++) {
                long floor = tile.floorOn(edge, part);
                int step = (2 * (edge & 1)) - 1;
                int column = (index % columns) + (edge < TileParts.LEFT ? 0 : step);
                int row = (index / columns) + (edge < TileParts.LEFT ? step : 0);
                cross(region, column, row, edge ^ 1, TileParts.widened(floor, slips));
                if (slips && edge < TileParts.LEFT) {
                    cross(region, column - 1, row, edge ^ 1, floor << (SIDE - 1));
                    cross(region, column + 1, row, edge ^ 1, floor >>> (SIDE - 1));
                }
            }
        } catch (OutOfMemoryError error) {
            // A part that is half spread would make its region seem complete too soon.
            forgetRegions();
            throw error;
        }
    }

    /** Adds the parts of a tile that have floor among some cells of an edge. */
    private void cross(Region region, int column, int row, int edge, long cells) {
        if (cells == 0 || column < 0 || column >= columns || row < 0 || row >= rows) {
            return;
        }
        TileParts tile = tile((row * columns) + column);
        for (long rest = cells & tile.floorOn(edge); rest != 0; ) {
            int part = tile.partOnEdge(edge, Long.numberOfTrailingZeros(rest));
            rest &= ~tile.floorOn(edge, part);
            if (tile.regions[part] == 0) {
                reach(region.whole(), (row * columns) + column, part);
            } else {
                region.whole().merge(regions.get(tile.regions[part] - 1).whole());
            }
        }
    }

    private void reach(Region region, int index, int part) {
        TileParts tile = tile(index);
        region.waiting.add(index);
        region.waiting.add(part);
        region.cells += tile.cells(part);
        tile.regions[part] = region.number;
    }

    /** Some connected parts, and those of them whose neighbours have not been looked at. */
    private static final class Region {
        final int number;

        /** Pairs of a tile and a part; those before {@link #next} are done. */
        final Ints waiting = new Ints();

        int next;
        int cells;
        private @Nullable Region mergedInto;

        Region(int number) {
            this.number = number;
        }

        boolean isComplete() {
            return next == waiting.size();
        }

        Region whole() {
            Region whole = this;
            while (whole.mergedInto != null) {
                whole = whole.mergedInto;
            }
            return whole;
        }

        void merge(Region other) {
            if (other.cells > cells) {
                other.merge(this);
            } else if (!equals(other)) {
                while (!other.isComplete()) {
                    waiting.add(other.waiting.get(other.next++));
                }
                cells += other.cells;
                other.mergedInto = this;
            }
        }
    }

    /** Borrows a copy for each question. */
    private static final class Borrower implements Connectivity {
        private final WorkingCopies<TileRegions> copies;
        private final Workload workload;

        Borrower(WorkingCopies<TileRegions> copies, Workload workload) {
            this.copies = copies;
            this.workload = workload;
        }

        @Override
        public boolean joins(Point one, Point other) {
            try (Loan<TileRegions> loan = copies.borrow()) {
                return loan.copy().joins(one, other, workload);
            }
        }

        @Override
        public boolean isSmaller(Point one, Point other) {
            try (Loan<TileRegions> loan = copies.borrow()) {
                return loan.copy().isSmaller(one, other, workload);
            }
        }

        @Override
        public int cellsAround(Point cell) {
            try (Loan<TileRegions> loan = copies.borrow()) {
                return loan.copy().cellsAround(cell, workload);
            }
        }
    }
}
