package dev.wayslice.search.jps;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cellsearch.CostScale;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.grid.BitGrid;
import dev.wayslice.grid.Pool;
import dev.wayslice.grid.strategy.MapSample;
import java.util.Optional;

/** The walls by rows and by columns, and the scratch of the searches over them. */
final class JumpIndex implements SearchIndex {
    // Times in microseconds, fitted to the benchmarks.
    private static final double COPYING_A_BYTE = 0.0015;
    private static final double EXPANDING_A_POINT = 0.15;
    private static final double SCANNING_A_CELL = 0.02;

    /** Where walls are closer than about this many cells, those that look like diagonal steps are mostly chance. */
    private static final int SHORT_RUN = 16;

    private final BitGrid rows;
    private final BitGrid columns;
    private final CostScale scale;
    private final double diagonal;
    private final Pool<JumpPoints> scratch = new Pool<>();

    JumpIndex(Workload workload) {
        rows = BitGrid.of(workload.grid());
        workload.checkpoint();
        columns = rows.transposed();
        scale = new CostScale(workload.grid());
        diagonal = workload.rules().isFourMoves()
                ? JumpTree.NO_DIAGONALS
                : scale.round(workload.rules().diagonal());
    }

    static Forecast forecast(MapSample sample) {
        long walls = sample.bitGridBytes() + sample.transposedBytes();
        // A jump passes the steps of a long diagonal wall without stopping.
        double passed = sample.stairShare() * sample.freeRun() / (sample.freeRun() + SHORT_RUN);
        double points = 1
                + sample.corners() * (1 - passed) * sample.searchedShare()
                + Math.sqrt(sample.corners()) * sample.loneShare();
        double query = points * (EXPANDING_A_POINT + SCANNING_A_CELL * sample.freeRun());
        // A long query reaches twice as many points as a random one, and the tables grow by doubling.
        return Forecast.of(COPYING_A_BYTE * walls, query, walls + (long) (4 * points * JumpPoints.BYTES_PER_POINT));
    }

    @Override
    public Optional<Route> find(Search search) {
        JumpPoints idle = scratch.poll();
        JumpPoints points = idle != null ? idle : new JumpPoints();
        try {
            Goals goals = new Goals(search.goals(), search.estimate(), search.weight(), scale);
            JumpTree tree = new JumpTree(points, diagonal, search.start(), goals);
            return new Jumper(rows, columns, tree, search).find();
        } finally {
            if (points.isWorthKeeping()) {
                scratch.offer(points);
            }
        }
    }

    @Override
    public long bytes() {
        return rows.bytes() + columns.bytes() + scratch.idleBytes(JumpPoints::bytes);
    }
}
