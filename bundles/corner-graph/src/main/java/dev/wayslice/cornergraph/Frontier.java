package dev.wayslice.cornergraph;

import dev.wayslice.grid.Ints;
import dev.wayslice.grid.OpenList;
import java.util.Arrays;

/** What A* knows of the nodes that it has reached, and those that wait. It grows with the highest node number. */
public final class Frontier {
    /** The node that a search begins at. */
    public static final int START = 0;

    /** The node that stands for all the goals. */
    public static final int GOAL = 1;

    /** The node of corner number 0; the other corners follow. */
    public static final int FIRST_CORNER = 2;

    /** What {@link #next} returns when no node waits. */
    public static final int NONE = -1;

    /** The cost of a node that can no longer be improved on. */
    private static final double SETTLED = -1;

    private final OpenList open = new OpenList();
    private final Ints reached = new Ints();
    private double[] costs = new double[0];
    private int[] parents = new int[0];
    private int[] notes = new int[0];
    private boolean[] waiting = new boolean[0];

    /** Makes room for the nodes of this many corners. */
    public void reserve(int corners) {
        int had = costs.length;
        if (FIRST_CORNER + corners > had) {
            int size = Math.max(FIRST_CORNER + corners, had + had / 2 + 64);
            costs = Arrays.copyOf(costs, size);
            parents = Arrays.copyOf(parents, size);
            notes = Arrays.copyOf(notes, size);
            waiting = Arrays.copyOf(waiting, size);
            Arrays.fill(costs, had, size, Double.POSITIVE_INFINITY);
        }
    }

    /** Forgets the last search, in time that grows with that search and not with the map. */
    public void clear() {
        while (!reached.isEmpty()) {
            costs[reached.pop()] = Double.POSITIVE_INFINITY;
        }
        open.clear();
    }

    /** Returns the cost of the best way yet to a node: infinite if there is none. */
    public double cost(int node) {
        return costs[node];
    }

    /** Returns whether a node has been expanded since it was last reached. */
    public boolean isExpanded(int node) {
        return costs[node] < Double.POSITIVE_INFINITY && !waiting[node];
    }

    public int parent(int node) {
        return parents[node];
    }

    /** Returns what the search noted of the way to a node. */
    public int note(int node) {
        return notes[node];
    }

    /** Records a better way to a node, which waits to be expanded even if it has been before. */
    public void reach(int node, int parent, int note, double cost, double estimate) {
        reached.add(node);
        costs[node] = cost;
        parents[node] = parent;
        notes[node] = note;
        waiting[node] = true;
        open.push(cost + estimate, node);
    }

    /** Records a better way to a node from which no route goes on, so that worse ways are not tried. */
    public void reachDeadEnd(int node, int parent, double cost) {
        reached.add(node);
        costs[node] = cost;
        parents[node] = parent;
        waiting[node] = false;
    }

    /** Makes a node seem too cheap to improve on, so that it is never reopened. */
    public void settle(int node) {
        costs[node] = SETTLED;
    }

    /** Returns the waiting node with the lowest cost plus estimate, or {@link #NONE}. */
    public int next() {
        while (!open.isEmpty()) {
            int node = open.pop();
            if (waiting[node]) {
                waiting[node] = false;
                return node;
            }
        }
        return NONE;
    }

    /** Returns the cost plus estimate at which the last node came out. */
    public double level() {
        return open.level();
    }

    /** Returns the nodes of the way to the goal, as a stack with the goal at the bottom and without the start. */
    public Ints wayToGoal() {
        Ints way = new Ints();
        for (int node = GOAL; node != START; node = parents[node]) {
            way.add(node);
        }
        return way;
    }

    /** Returns about how much memory it holds: 17 bytes a node in its arrays, and a few in its queue. */
    long bytes() {
        return 24L * costs.length;
    }
}
