package dev.wayslice.search.jps;

import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cellsearch.CostScale;
import dev.wayslice.cellsearch.Goals;
import dev.wayslice.grid.BitGrid;
import dev.wayslice.grid.Pool;
import java.util.Optional;

/** The walls by rows and by columns, and the scratch of the searches over them. */
final class JumpIndex implements SearchIndex {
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
        return rows.bytes() + columns.bytes();
    }
}
