package dev.wayslice.search.jps;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cellsearch.CellIndex;
import dev.wayslice.cellsearch.CostScale;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.cornergraph.LinkCache;
import dev.wayslice.grid.BitGrid;
import dev.wayslice.grid.Pool;
import dev.wayslice.grid.WallCopies;
import dev.wayslice.grid.prepared.Scratch;
import dev.wayslice.grid.prepared.SharingWorkload;
import dev.wayslice.grid.prepared.WorkingCopies;
import dev.wayslice.grid.prepared.WorkingCopies.Loan;
import dev.wayslice.grid.strategy.MapSample;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The walls by rows and by columns, and the scratch of the searches over them. */
final class JumpIndex implements SearchIndex {
    // Times in microseconds, fitted to the benchmarks.
    private static final double COPYING_A_BYTE = 0.0015;
    private static final double EXPANDING_A_POINT = 0.15;
    private static final double SCANNING_A_CELL = 0.02;

    /** Where walls are closer than about this many cells, those that look like diagonal steps are mostly chance. */
    private static final int SHORT_RUN = 16;

    /** Where walls are closer than this, sweeping again costs no more than looking up. */
    private static final int SHORTEST_RUN_TO_KEEP = 6;

    /** The known jumps may take one part in this many of the heap. */
    private static final double HEAP_PARTS = 8;

    /** About this share of the sweeps has to be made again after an edit. */
    private static final double SWEPT_AGAIN = 0.1;

    /** What the index holds beside the shared walls and scratch. */
    private static final int OWN_BYTES = 64;

    private static final Scratch<JumpPoints> POINTS = new Scratch<>() {
        @Override
        protected long bytesOf(JumpPoints points) {
            return points.bytes();
        }
    };

    private final Grid grid;
    private final WorkingCopies<BitGrid> rows;
    private final WorkingCopies<BitGrid> columns;
    private final CostScale scale;
    private final double diagonal;
    private final Pool<JumpPoints> scratch;

    /** On an edited map a short query is to cost as little as the edit did. */
    private final @Nullable CellIndex nearby;

    private final @Nullable WorkingCopies<KnownJumps> known;

    JumpIndex(Workload workload) {
        grid = workload.grid();
        known = keepsJumps(workload) ? KnownJumps.FOLLOWER.get(workload) : null;
        rows = WallCopies.ROWS.get(workload);
        columns = WallCopies.COLUMNS.get(workload);
        rows.borrow().close();
        workload.checkpoint();
        columns.borrow().close();
        scratch = POINTS.get(workload);
        nearby = SharingWorkload.isEdit(workload) ? CellIndex.steered(workload) : null;
        scale = new CostScale(workload.grid());
        diagonal = workload.rules().isFourMoves()
                ? Sweeper.NO_DIAGONALS
                : scale.round(workload.rules().diagonal());
    }

    /** A map that stays still soon earns a better index; one that changes keeps what its searches have swept. */
    private static boolean keepsJumps(Workload workload) {
        if (!SharingWorkload.isEdit(workload)) {
            return false;
        }
        MapSample sample = MapSample.PREPARER.get(workload);
        return sample.freeRun() >= SHORTEST_RUN_TO_KEEP
                && LinkCache.BYTES_PER_CORNER * sample.corners()
                        <= Runtime.getRuntime().maxMemory() / HEAP_PARTS;
    }

    static Forecast forecast(Workload workload) {
        MapSample sample = MapSample.PREPARER.get(workload);
        long walls = sample.bitGridBytes() + sample.transposedBytes();
        // A jump passes the steps of a long diagonal wall without stopping.
        double passed = sample.stairShare() * sample.freeRun() / (sample.freeRun() + SHORT_RUN);
        double points = 1
                + sample.corners() * (1 - passed) * sample.searchedShare()
                + Math.sqrt(sample.corners()) * sample.loneShare();
        double scanning = SCANNING_A_CELL * sample.freeRun() * (keepsJumps(workload) ? SWEPT_AGAIN : 1);
        double query = points * (EXPANDING_A_POINT + scanning);
        // A long query reaches twice as many points as a random one, and the tables grow by doubling.
        double copying = WallCopies.COLUMNS.isAtHand(workload) ? 0 : COPYING_A_BYTE * walls;
        return Forecast.of(copying, query, walls + (long) (4 * points * JumpPoints.BYTES_PER_POINT));
    }

    @Override
    public Optional<Route> find(Search search) {
        Optional<Route> near = nearby == null ? Optional.empty() : nearby.findNear(search);
        if (near.isPresent()) {
            return near;
        }
        Goals goals = new Goals(search.goals(), search.estimate(), search.weight(), scale);
        try (Loan<BitGrid> byRows = rows.borrow();
                Loan<BitGrid> byColumns = columns.borrow()) {
            if (known == null) {
                return findAfresh(byRows.copy(), byColumns.copy(), goals, search);
            }
            try (Loan<KnownJumps> jumps = known.borrow()) {
                LinkCache links = jumps.copy().links(grid);
                return new CachedJumper(byRows.copy(), byColumns.copy(), links, diagonal, goals, search).find();
            }
        }
    }

    private Optional<Route> findAfresh(BitGrid walls, BitGrid transposed, Goals goals, Search search) {
        JumpPoints idle = scratch.poll();
        JumpPoints points = idle != null ? idle : new JumpPoints();
        try {
            JumpTree tree = new JumpTree(points, diagonal, search.start(), goals);
            return tree.find(new Sweeper(walls, transposed, diagonal, tree, search), search);
        } finally {
            if (points.isWorthKeeping()) {
                scratch.offer(points);
            }
        }
    }

    @Override
    public long bytes() {
        return OWN_BYTES + rows.ownBytes() + columns.ownBytes() + (known == null ? 0 : known.ownBytes());
    }
}
