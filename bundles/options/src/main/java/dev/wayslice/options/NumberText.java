package dev.wayslice.options;

import java.math.BigDecimal;
import java.math.MathContext;

/** Reads and writes numbers the same way in every locale, without the cost of loading a formatter. */
public final class NumberText {
    private NumberText() {}

    /** Returns the finite decimal number in a word, or NaN. Unlike in a file, a comma in an option is never a decimal one. */
    public static double parse(String word) {
        try {
            double number = new BigDecimal(word.strip()).doubleValue();
            return Double.isFinite(number) ? number : Double.NaN;
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    /** Writes a number with at most six decimals and no trailing zeros. */
    public static String brief(double number) {
        if (number != 0 && (Math.abs(number) < 1e-3 || Math.abs(number) >= 1e12)) {
            return Double.isFinite(number) ? significant(number, 6) : Double.toString(number);
        }
        long millionths = Math.round(Math.abs(number) * 1e6);
        StringBuilder text = new StringBuilder(number < 0 ? "-" : "").append(millionths / 1_000_000);
        long fraction = millionths % 1_000_000;
        if (fraction > 0) {
            text.append('.');
        }
        for (long place = 100_000; fraction > 0; place /= 10) {
            text.append((char) ('0' + fraction / place));
            fraction %= place;
        }
        return text.toString();
    }

    /** Writes a measurement, with no more digits than mean something. */
    public static String measured(double number) {
        double scale = number >= 100 ? 1 : number >= 10 ? 10 : 100;
        return brief(Math.rint(number * scale) / scale);
    }

    /** Writes a count with its noun, such as "1 query" or "2 queries". */
    public static String count(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }

    private static String significant(double number, int digits) {
        return new BigDecimal(number, new MathContext(digits))
                .stripTrailingZeros()
                .toString();
    }
}
