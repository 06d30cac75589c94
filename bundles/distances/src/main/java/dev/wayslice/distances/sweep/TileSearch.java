package dev.wayslice.distances.sweep;

import dev.wayslice.api.Point;
import dev.wayslice.grid.Ints;
import java.util.Arrays;

/** Dijkstra's search inside one tile, from the cells that wait in it. What reaches the rim is offered next door. */
final class TileSearch {
    private final Sweep sweep;
    private final Graph graph;
    private final double limit;
    private final CellQueue queue = new CellQueue();
    private final int[] offsets = new int[Via.STEPS];

    /** What multiplies the terrain for each step; on uniform ground, the step's whole cost. */
    private final double[] factors = new double[Via.STEPS];

    /** The steps worth trying, by a cell's {@link Via}. */
    private final int[] onward = new int[Via.OPEN];

    private final boolean canonical;

    TileSearch(Sweep sweep, Graph graph, int stride, double limit) {
        this.sweep = sweep;
        this.graph = graph;
        this.limit = limit;
        canonical = graph.isCanonical();
        double unit = graph.grid.isUniform() ? graph.grid.cheapestCost() : 1;
        Arrays.fill(onward, graph.steps);
        for (int step = 0; step < Via.STEPS; step++) {
            offsets[step] = Via.dy(step) * stride + Via.dx(step);
            factors[step] = Via.isDiagonal(step) ? unit * graph.rules.diagonal() : unit;
            onward[step] = graph.onward(step);
        }
    }

    void visit(Tile tile, Ints waiting, Ground ground) {
        queue.start(tile.lowestWaiting, ground);
        tile.lowestWaiting = Tile.FAR;
        int count = waiting.size();
        // A cell that has to wait again is written back over one that has been read.
        waiting.clear();
        for (int i = 0; i < count; i++) {
            enqueue(tile, waiting.get(i));
        }
        byte[] via = tile.via;
        for (int cell = queue.poll(); cell >= 0; cell = queue.poll()) {
            int came = via[cell] - Via.OPEN;
            if (came >= 0) {
                via[cell] = (byte) came;
                int steps = ground.steps[cell];
                if (steps >= Ground.RIM) {
                    leave(tile, cell, came, steps);
                }
                expand(tile, cell, steps & onward[came], ground.terrain);
            }
        }
    }

    private void expand(Tile tile, int cell, int steps, double[] terrain) {
        double[] costs = tile.costs;
        double cost = costs[cell];
        boolean uniform = terrain.length == 0;
        double left = uniform ? 0 : graph.leftShare * terrain[cell];
        double enteredShare = graph.enteredShare;
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int next = cell + offsets[step];
            double total = cost + (uniform ? factors[step] : (left + enteredShare * terrain[next]) * factors[step]);
            if (total < costs[next] && total <= limit) {
                if (tile.ends != null) {
                    sweep.setEnd(tile, next, tile.ends[cell]);
                }
                costs[next] = total;
                tile.via[next] = (byte) (step | Via.OPEN);
                enqueue(tile, next);
            }
        }
    }

    private void enqueue(Tile tile, int cell) {
        if (!queue.offer(tile.costs[cell], cell)) {
            sweep.await(tile, cell);
        }
    }

    /** Passes a cell's cost on to the tile next door, or along its links. */
    private void leave(Tile tile, int cell, int came, int steps) {
        double cost = tile.costs[cell];
        if ((steps & Ground.RIM) != 0) {
            sweep.offer(tile.x(cell), tile.y(cell), cost, came, tile.end(cell), 0);
            return;
        }
        Ints links = graph.jumps.leaving(tile.x(cell), tile.y(cell));
        for (int i = 0; i < links.size(); i++) {
            int link = links.get(i);
            Point landing = graph.jumps.landing(link);
            double total = cost + graph.jumps.cost(link);
            if (total <= limit) {
                sweep.offer(landing.x(), landing.y(), total, Via.LINK, tile.end(cell), link);
            }
        }
    }
}
