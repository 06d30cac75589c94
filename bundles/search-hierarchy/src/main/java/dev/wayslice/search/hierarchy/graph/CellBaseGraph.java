package dev.wayslice.search.hierarchy.graph;

import dev.wayslice.api.Direction;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.RouteBuilder;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Estimate;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.cornergraph.MoveRules;
import dev.wayslice.grid.Ints;

/** Terrain, where a route may bend anywhere: every floor cell is a node. */
public final class CellBaseGraph implements BaseGraph {
    private final Estimate overOpenGround;
    private final double cheapest;
    private final int width;
    private final int[] nodeOfCell;
    private final int[] cellOfNode;

    public CellBaseGraph(Grid grid, Rules rules) {
        overOpenGround = Estimate.tightest(rules);
        cheapest = grid.cheapestCost();
        width = grid.width();
        nodeOfCell = new int[width * grid.height()];
        Ints cells = new Ints();
        for (int cell = 0; cell < nodeOfCell.length; cell++) {
            if (!grid.isWall(cell % width, cell / width)) {
                nodeOfCell[cell] = cells.size();
                cells.add(cell);
            }
        }
        cellOfNode = cells.toArray();
    }

    @Override
    public ContractionGraph network(Workload workload) {
        Grid grid = workload.grid();
        Rules rules = workload.rules();
        ContractionGraph network = new ContractionGraph(cellOfNode.length, false);
        Direction[] moves = rules.moves().toArray(new Direction[0]);
        int[] steps = new int[moves.length];
        for (int i = 0; i < moves.length; i++) {
            steps[i] = network.paths.add(
                    Route.builder().add(0, 0).add(moves[i].dx(), moves[i].dy()).build());
        }
        for (int node = 0; node < cellOfNode.length; node++) {
            Checkpoints.pass(node, workload);
            for (int i = 0; i < moves.length; i++) {
                if (rules.allows(grid, x(node), y(node), moves[i])) {
                    int nextX = x(node) + moves[i].dx();
                    int nextY = y(node) + moves[i].dy();
                    double cost = rules.cost(grid, x(node), y(node), moves[i]);
                    network.link(node, nodeOfCell[nextY * width + nextX], cost, steps[i]);
                }
            }
        }
        return network;
    }

    @Override
    public int x(int node) {
        return cellOfNode[node] % width;
    }

    @Override
    public int y(int node) {
        return cellOfNode[node] / width;
    }

    @Override
    public void join(Point end, EndLinks endLinks) {
        endLinks.add(nodeOfCell[end.y() * width + end.x()], MoveRules.ALL);
    }

    @Override
    public double cost(Point end, int x, int y) {
        return cheapest * overOpenGround.between(x, y, end.x(), end.y());
    }

    @Override
    public boolean isDirect(Point start, Point goal) {
        return false;
    }

    @Override
    public void draw(int fromX, int fromY, int toX, int toY, RouteBuilder route) {
        // An end is its own node.
    }

    @Override
    public long bytes() {
        return 4L * nodeOfCell.length + 4L * cellOfNode.length;
    }
}
