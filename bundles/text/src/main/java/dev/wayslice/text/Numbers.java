package dev.wayslice.text;

import java.util.Locale;

/** Reads a number as spreadsheets, Python and JSON write it. */
public final class Numbers {
    private Numbers() {}

    /**
     * Returns a field's value, or NaN if it is no number. It may have a decimal point or comma and an exponent, or be
     * {@code inf} or {@code Infinity}.
     */
    public static double parse(String field) {
        int length = field.length();
        boolean negative = length > 0 && (field.charAt(0) == '-' || field.charAt(0) == '\u2212');
        int first = negative || field.startsWith("+") ? 1 : 0;
        long whole = 0;
        int at = first;
        while (at < length && at < 15 && isDigit(field.charAt(at))) {
            whole = 10 * whole + (field.charAt(at++) - '0');
        }
        double size = at == length && at > first ? (double) whole : unsigned(field.substring(first));
        return negative ? -size : size;
    }

    private static double unsigned(String text) {
        if (text.isEmpty()) {
            return Double.NaN;
        }
        char first = text.charAt(0);
        if (!isDigit(first) && first != '.' && first != ',') {
            String word = text.toLowerCase(Locale.ROOT);
            boolean infinite = word.equals("inf") || word.equals("infinity") || word.equals("\u221e");
            return infinite ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        // Java alone would take 1f, 2d and 0x1p3 for numbers.
        for (int i = 0; i < text.length(); i++) {
            if (!isDigit(text.charAt(i)) && ".,eE+-".indexOf(text.charAt(i)) < 0) {
                return Double.NaN;
            }
        }
        try {
            return Double.parseDouble(text.replace(',', '.'));
        } catch (NumberFormatException malformed) {
            return Double.NaN;
        }
    }

    /** Returns whether a character is one of 0 to 9. */
    public static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
