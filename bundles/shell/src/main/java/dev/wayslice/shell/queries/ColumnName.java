package dev.wayslice.shell.queries;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a column's name says, as in x1, start_x, "Goal row", pickupY and "x_from (m)".
 *
 * @param index the column's place
 * @param end the rest of the name, which says whose coordinate it is
 */
record ColumnName(int index, Axis axis, String end) {
    /** Which coordinate a column holds. */
    enum Axis {
        X,
        Y,
        /** Both, in a column that is named for an end alone. */
        BOTH
    }

    private static final String START = "start|from|source|src|origin|begin|initial|pickup|entrance|entry|s";
    private static final String GOAL = "goal|to|target|destination|dest|dst|finish|final|end|stop|dropoff|exit|g|t|e";
    private static final String END = "(" + START + "|" + GOAL + "|\\d|)";
    private static final String ACROSS = "x|column|col|longitude|long|lon|lng|easting";
    private static final String DOWN = "y|row|latitude|lat|northing";
    private static final Pattern RUN_TOGETHER =
            Pattern.compile(END + "(?:(" + ACROSS + "|c)|" + DOWN + "|r)" + END + "(?:m|px)?");
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");
    private static final Pattern FILLER = Pattern.compile("m|px|pos|position|coord|coordinate|point|cell");
    private static final int UNKNOWN_RANK = 5;

    /** Returns what one of a header's names says. Two that differ only by an x and a y, as ax and ay do, are a point. */
    static @Nullable ColumnName among(int index, List<String> names) {
        ColumnName alone = of(index, names.get(index));
        String name = names.get(index).toLowerCase(Locale.ROOT);
        for (int at = 0; alone == null && at < name.length(); at++) {
            boolean across = name.charAt(at) == 'x';
            if (across || name.charAt(at) == 'y') {
                String before = name.substring(0, at);
                String after = name.substring(at + 1);
                String partner = before + (across ? 'y' : 'x') + after;
                for (String other : names) {
                    if (other.equalsIgnoreCase(partner)) {
                        return new ColumnName(index, across ? Axis.X : Axis.Y, before + after);
                    }
                }
            }
        }
        return alone;
    }

    /** Returns what a name says, or null if it names no coordinate. */
    private static @Nullable ColumnName of(int index, String name) {
        String letters = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
        Matcher joined = RUN_TOGETHER.matcher(letters);
        // Without an end, an r or a c is as likely to be a radius or a cost.
        if (joined.matches() && !letters.matches("[rc](m|px)?")) {
            return new ColumnName(index, joined.group(2) != null ? Axis.X : Axis.Y, joined.group(1) + joined.group(3));
        }
        Axis axis = Axis.BOTH;
        StringBuilder end = new StringBuilder();
        for (String part : BETWEEN_WORDS.split(name, -1)) {
            String word = part.toLowerCase(Locale.ROOT);
            if (axis == Axis.BOTH && word.matches(ACROSS + "|" + DOWN)) {
                axis = word.matches(ACROSS) ? Axis.X : Axis.Y;
            } else if (!FILLER.matcher(word).matches()) {
                end.append(word);
            }
        }
        ColumnName column = new ColumnName(index, axis, end.toString());
        boolean wholePoint = (end.length() > 1 && column.isKnown()) || letters.matches("point|position|pos|cell");
        return axis != Axis.BOTH || wholePoint ? column : null;
    }

    /** Returns whether the name says which end it is, or has no more than the axis. */
    boolean isKnown() {
        return end.matches(END + "|a|b");
    }

    /** The lower rank is the start's, so x0 goes before x1 as x1 does before x2. */
    int rank() {
        if (end.matches("\\d")) {
            return Integer.parseInt(end);
        }
        if (end.matches("[ab]?")) {
            return end.equals("b") ? 1 : 0;
        }
        return end.matches(START) ? -1 : end.matches(GOAL) ? 2 * UNKNOWN_RANK : UNKNOWN_RANK;
    }
}
