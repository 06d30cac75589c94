package dev.wayslice.grid;

/**
 * The nodes that wait to be expanded, lowest priority first. A node that ties with the last one out goes on a stack
 * instead of the heap. That costs less, and the search follows one of many equally good routes instead of all of them.
 */
public final class OpenList {
    private final MinHeap heap = new MinHeap();
    private final Ints ties = new Ints();

    /** The priority of all the ties, and of the last node out. While there are ties, the heap holds nothing lower. */
    private double level = -1;

    public void clear() {
        heap.clear();
        ties.clear();
        level = -1;
    }

    public boolean isEmpty() {
        return ties.isEmpty() && heap.isEmpty();
    }

    /** Returns the priority of the node that {@link #pop} returned last. */
    public double level() {
        return level;
    }

    /** Adds a node, which may be there already at a higher priority: the caller skips it when it comes out again. */
    public void push(double priority, int node) {
        if (priority == level) {
            ties.add(node);
            return;
        }
        if (priority < level) {
            giveUpLevel();
        }
        heap.push(priority, node);
    }

    /** Moves a node that is already waiting to the front, if it ties with the last one out. */
    public void promote(double priority, int node) {
        if (priority == level) {
            ties.add(node);
        }
    }

    public int pop() {
        if (!ties.isEmpty()) {
            return ties.pop();
        }
        level = heap.lowestCost();
        return heap.pop();
    }

    private void giveUpLevel() {
        while (!ties.isEmpty()) {
            heap.push(level, ties.pop());
        }
        level = -1;
    }
}
