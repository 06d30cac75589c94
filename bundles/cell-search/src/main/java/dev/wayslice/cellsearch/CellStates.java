package dev.wayslice.cellsearch;

import dev.wayslice.api.Grid;
import dev.wayslice.grid.Ints;
import java.util.Arrays;

/**
 * What a search knows of each cell: its cost so far and the move that reached it.
 *
 * <p>Only the frontier needs costs, so they live in numbered labels that are handed on once a cell is settled. The map
 * itself then takes four bytes a cell, which hold either a label's number or a stamp and the move. Nothing is cleared
 * between searches: an old stamp differs, and an old number names a label that does not point back.
 */
final class CellStates {
    /** In place of a label: the search has not reached the cell. */
    static final int NONE = -1;

    /** In place of a label: the cell's cost is final and has been forgotten. */
    static final int SETTLED = -2;

    private static final long MOST_KEPT_BYTES = 128 << 20;
    private static final int MOVE = 7;
    private static final int EXPANDED = 8;

    private final CellTable states;
    private final Ints spare = new Ints();
    private int[] cells = new int[256];
    private double[] costs = new double[256];
    private byte[] marks = new byte[256];
    private int count;

    /** Negative, with the bits of the move clear. */
    private int stamp = Integer.MIN_VALUE;

    CellStates(int cellCount) {
        states = new CellTable(cellCount);
    }

    long bytes() {
        return states.bytes() + (Integer.BYTES + Double.BYTES + 1L) * cells.length;
    }

    void startSearch() {
        stamp += MOVE + 1;
        count = 0;
        spare.clear();
    }

    /** Returns whether there is a stamp left for another search, and the memory is little enough to keep. */
    boolean isWorthKeeping() {
        return stamp + MOVE + 1 < 0 && bytes() <= MOST_KEPT_BYTES;
    }

    /** Returns a cell's label, {@link #NONE} or {@link #SETTLED}. */
    int of(int cell) {
        int state = states.get(cell);
        if ((state & ~MOVE) == stamp) {
            return SETTLED;
        }
        return state >= 0 && state < count && cells[state] == cell ? state : NONE;
    }

    /** Gives a cell a label, which {@link #update} then fills in. */
    int add(int cell) {
        int label = spare.isEmpty() ? fresh() : spare.pop();
        cells[label] = cell;
        states.set(cell, label);
        return label;
    }

    /** Records a better way to a cell, which is then due to be expanded. */
    void update(int label, double cost, int move) {
        costs[label] = cost;
        marks[label] = (byte) move;
    }

    /** Keeps only the move, and frees the label. */
    void settle(int label) {
        states.set(cells[label], stamp | marks[label]);
        spare.add(label);
    }

    /** Keeps the label, for a search that will need the cost again. */
    void markExpanded(int label) {
        marks[label] = (byte) (marks[label] | EXPANDED);
    }

    boolean isExpanded(int label) {
        return marks[label] >= EXPANDED;
    }

    int cell(int label) {
        return cells[label];
    }

    double cost(int label) {
        return costs[label];
    }

    int move(int label) {
        return marks[label] & MOVE;
    }

    /** Returns the move by which the search reached a cell. */
    int moveInto(int cell) {
        int state = states.get(cell);
        return state < 0 ? state & MOVE : move(state);
    }

    private int fresh() {
        if (count == cells.length) {
            int capacity = (int) Math.min(Grid.MAX_CELLS, count * 3L / 2);
            cells = Arrays.copyOf(cells, capacity);
            costs = Arrays.copyOf(costs, capacity);
            marks = Arrays.copyOf(marks, capacity);
        }
        return count++;
    }
}
