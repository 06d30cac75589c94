package dev.wayslice.loader.text.common;

import dev.wayslice.text.Numbers;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Decides whether a token is a value of the grid or a word, such as a heading. */
public final class ValueSyntax {
    /** What programs write where a value is missing. A line of these is a bad row, not a title. */
    private static final Set<String> MISSING = Set.of("nan", "-nan", "na", "n/a", "#n/a", "none", "null");

    private ValueSyntax() {}

    /** Returns a field's value, with true as 1 and false as 0, or NaN. */
    public static double of(String field) {
        double value = Numbers.parse(field);
        if (!Double.isNaN(value)) {
            return value;
        }
        return field.equalsIgnoreCase("true") ? 1 : field.equalsIgnoreCase("false") ? 0 : Double.NaN;
    }

    public static boolean isWord(String field) {
        return !field.isEmpty() && Double.isNaN(of(field)) && !MISSING.contains(field.toLowerCase(Locale.ROOT));
    }

    /** Returns the problem with a field that is no number. */
    public static String problem(String field) {
        if (field.equals("...") || field.equals("..") || field.equals("\u2026")) {
            return "the dots stand for values that were left out in printing; save the array with numpy.savetxt.";
        }
        return (field.isEmpty() ? "a value is missing" : TextLines.quote(field) + " is not a number")
                + "; give every cell a cost, or -1 for a wall.";
    }

    /** Returns whether a line is a comment, as {@code numpy.savetxt} writes its header and footer. */
    public static boolean isComment(String line) {
        return line.startsWith("# ") || line.equals("#");
    }

    /** Returns whether a line is meant as a row of numbers, even if a bad value has got into it. */
    public static boolean isRow(String line) {
        List<String> fields = Separator.of(line).split(line);
        if (isComment(line) || fields.isEmpty()) {
            return false;
        }
        int words = 0;
        int values = 0;
        for (String field : fields) {
            words += isWord(field) ? 1 : 0;
            values += isWord(field) || field.isEmpty() ? 0 : 1;
        }
        String first = fields.get(0);
        if (fields.size() == 1 && words == 1) {
            return isMostlyDigits(first);
        }
        boolean caption = isWord(first) && first.length() >= 3;
        return values > words || (values == words && !caption);
    }

    public static boolean isMostlyDigits(String text) {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            digits += Numbers.isDigit(text.charAt(i)) ? 1 : 0;
        }
        return 2 * digits > text.length();
    }

    /** Writes a value as a user would: 255, not 255.0. */
    public static String text(double value) {
        if (Double.isInfinite(value)) {
            return value > 0 ? "inf" : "-inf";
        }
        return value == (int) value ? Integer.toString((int) value) : Double.toString(value);
    }
}
