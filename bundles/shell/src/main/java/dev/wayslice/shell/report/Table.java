package dev.wayslice.shell.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Rows of text with their columns lined up. */
public final class Table {
    private static final int GAP = 2;

    private final List<String[]> rows = new ArrayList<>();
    private final int firstNumberColumn;

    /** Starts a table of words. */
    public Table() {
        this(Integer.MAX_VALUE);
    }

    /** Starts a table whose columns, from one on, hold numbers and are aligned to the right. */
    public Table(int firstNumberColumn) {
        this.firstNumberColumn = firstNumberColumn;
    }

    /** Adds a row, which has as many cells as every other. */
    public Table add(String... cells) {
        rows.add(cells);
        return this;
    }

    /** Returns the lines, with no line break after the last. */
    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).length];
        for (String[] row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row[column].length());
            }
        }
        StringJoiner lines = new StringJoiner("\n");
        for (String[] row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                appendCell(line, row[column], widths[column], column >= firstNumberColumn);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }

    /** Appends a cell of at least a width, and the gap after it; for rows that are printed as they come. */
    public static void appendCell(StringBuilder line, String cell, int width, boolean toTheRight) {
        int padding = Math.max(0, width - cell.length());
        pad(line, toTheRight ? padding : 0);
        line.append(cell);
        pad(line, toTheRight ? GAP : padding + GAP);
    }

    private static void pad(StringBuilder line, int spaces) {
        for (int i = 0; i < spaces; i++) {
            line.append(' ');
        }
    }
}
