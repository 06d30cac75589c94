package dev.wayslice.search.hierarchy.query;

import dev.wayslice.api.Point;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Ints;
import dev.wayslice.grid.MinHeap;
import dev.wayslice.search.hierarchy.contraction.Hierarchy;
import dev.wayslice.search.hierarchy.contraction.PackedArcs;
import dev.wayslice.search.hierarchy.graph.BaseGraph;
import dev.wayslice.search.hierarchy.graph.TentativeCosts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The nodes that were left when contraction stopped paying, as on random noise. It is crossed by A*, steered by {@link CoreLandmarks}. */
public final class SearchedCore implements Core {
    /** Of the many nodes that tie on a grid, this puts those nearer the goal first. It is far below any real gap. */
    private static final double GOAL_FIRST = 1 + 1e-12;

    private final BaseGraph base;
    private final Hierarchy hierarchy;
    private final CoreLandmarks landmarks;

    public SearchedCore(BaseGraph base, Hierarchy hierarchy, long mostBytes, Workload workload) {
        this.base = base;
        this.hierarchy = hierarchy;
        landmarks = new CoreLandmarks(hierarchy, mostBytes, workload);
    }

    @Override
    public int start() {
        return hierarchy.contracted;
    }

    @Override
    public Crossing newCrossing() {
        return new CoreSearch();
    }

    @Override
    public long bytes() {
        return landmarks.bytes() + 21L * (hierarchy.size - start());
    }

    /** Its arrays count nodes from the core's first. */
    private final class CoreSearch implements Crossing {
        private final int coreStart = start();
        private final double[] distance = new double[hierarchy.size - coreStart];
        private final double[] estimate = new double[distance.length];
        private final int[] parent = new int[distance.length];
        private final boolean[] closed = new boolean[distance.length];
        private final CoreLandmarks.Guide guide = landmarks.new Guide();
        private final Ints touched = new Ints();
        private final Ints chain = new Ints();
        private final MinHeap open = new MinHeap();
        private double best;
        private @Nullable Point onlyGoal;

        CoreSearch() {
            Arrays.fill(distance, TentativeCosts.FAR);
        }

        @Override
        public void find(UpwardSearch fromStart, UpwardSearch fromGoal, double bound, Search search, Ints steps) {
            onlyGoal = search.goals().size() == 1 ? search.goals().get(0) : null;
            begin(fromStart, fromGoal, bound);
            boolean traced = search.isTraced();
            int last = -1;
            while (!open.isEmpty() && open.lowestCost() < best) {
                int node = open.pop();
                if (closed[node]) {
                    continue;
                }
                search.countExpansion();
                if (traced && parent[node] >= 0) {
                    hierarchy.trace(coreStart + node, coreStart + parent[node], search);
                }
                double whole = distance[node] + fromGoal.distance(coreStart + node);
                if (whole < best) {
                    best = whole;
                    last = node;
                }
                expand(node);
            }
            if (last >= 0) {
                follow(last, steps);
            }
        }

        private void follow(int last, Ints steps) {
            for (int node = last; node >= 0; node = parent[node]) {
                chain.add(coreStart + node);
            }
            int node = chain.pop();
            steps.add(node);
            while (!chain.isEmpty()) {
                int next = chain.pop();
                steps.add(hierarchy.forward.pathBetween(node, next));
                steps.add(next);
                node = next;
            }
        }

        private void begin(UpwardSearch fromStart, UpwardSearch fromGoal, double bound) {
            while (!touched.isEmpty()) {
                int node = touched.pop();
                distance[node] = TentativeCosts.FAR;
                closed[node] = false;
            }
            open.clear();
            best = bound;
            guide.aim(fromStart, fromGoal);
            for (int i = fromStart.entranceStart(); i < fromStart.reachedCount(); i++) {
                int entrance = fromStart.reached(i);
                reach(entrance - coreStart, fromStart.distance(entrance), -1);
            }
        }

        private void expand(int node) {
            closed[node] = true;
            PackedArcs graph = hierarchy.forward;
            double base = distance[node];
            for (int arc = graph.first[coreStart + node], end = graph.first[coreStart + node + 1]; arc < end; arc++) {
                int next = graph.other[arc] - coreStart;
                double cost = base + graph.cost[arc];
                if (cost < distance[next] && !closed[next]) {
                    reach(next, cost, node);
                }
            }
        }

        /** Where the ground is open, this bound is exact and that of the landmarks is not. */
        private double overOpenGround(int node) {
            return onlyGoal == null
                    ? 0
                    : base.cost(onlyGoal, hierarchy.x(coreStart + node), hierarchy.y(coreStart + node));
        }

        private void reach(int node, double cost, int from) {
            if (distance[node] == TentativeCosts.FAR) {
                touched.add(node);
                estimate[node] = Math.max(guide.estimate(node), overOpenGround(node)) * GOAL_FIRST;
            }
            distance[node] = cost;
            parent[node] = from;
            if (cost + estimate[node] < best) {
                open.push(cost + estimate[node], node);
            }
        }
    }
}
