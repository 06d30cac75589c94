package dev.wayslice.shell.queries;

import dev.wayslice.text.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a spreadsheet's row of totals from a record that is called Total, by the sums of the rows above it. */
final class Totals {
    private static final Pattern LABEL = Pattern.compile("(?i)(grand )?(totals?|sum)\\W*");

    /** A sum may be shown with two decimals. */
    private static final double ROUNDING = 0.006;

    private double[] sums = new double[0];

    /** Returns whether a row holds the totals so far, and adds it to them if not. */
    boolean take(List<String> fields) {
        if (sums.length < fields.size()) {
            sums = Arrays.copyOf(sums, fields.size());
        }
        double[] values = new double[fields.size()];
        boolean labelled = false;
        int sumsOverOthers = 0;
        for (int i = 0; i < values.length; i++) {
            double value = Numbers.parse(fields.get(i));
            if (Double.isNaN(value)) {
                labelled |= LABEL.matcher(fields.get(i)).matches();
            } else {
                values[i] = value;
                sumsOverOthers += Math.abs(value - sums[i]) <= ROUNDING ? 1 : -1;
            }
        }
        if (labelled && sumsOverOthers > 0) {
            return true;
        }
        for (int i = 0; i < values.length; i++) {
            sums[i] += values[i];
        }
        return false;
    }
}
