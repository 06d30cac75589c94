package dev.wayslice.options;

import dev.wayslice.api.RefusedException;
import java.math.BigDecimal;
import java.util.Locale;

/**
 * One value of an option. Each way of reading it refuses a wrong one with the form to use.
 *
 * @param flag the option
 * @param text the value as it would be typed; empty for a switch
 * @param spelling how its user writes options
 */
public record Value(Flag flag, String text, Spelling spelling) {
    /** Reads a whole number within a range. */
    public long whole(long least, long most) {
        double number = NumberText.parse(text);
        if (number == Math.rint(number) && number >= (double) least && number <= (double) most) {
            // A double would round a long seed, and so give two seeds one map.
            BigDecimal exact = new BigDecimal(text.strip());
            if (exact.compareTo(BigDecimal.valueOf(exact.longValue())) == 0) {
                return exact.longValue();
            }
        }
        boolean bounded = most < Integer.MAX_VALUE;
        String range = bounded ? " from " + least + " to " + most : least < 0 ? "" : " of " + least + " or more";
        throw wrong("a whole number" + range);
    }

    /** Reads a whole number that fits an int. */
    public int atLeast(int least) {
        return (int) whole(least, Integer.MAX_VALUE);
    }

    /** Reads a finite number. */
    public double number() {
        double number = NumberText.parse(text);
        if (Double.isNaN(number)) {
            throw wrong("a number, such as 1.5");
        }
        return number;
    }

    /** Reads a finite number that is not negative. */
    double amount() {
        if (number() < 0) {
            throw wrong("a number of 0 or more");
        }
        return number();
    }

    /** Reads one of the option's fixed words, in any letter case. */
    String choice() {
        String word = text.toLowerCase(Locale.ROOT);
        if (!flag.choices().contains(word)) {
            throw wrong(String.join(" or ", flag.choices()));
        }
        return word;
    }

    /** Returns the refusal of this value, given what the option does take. */
    public RefusedException wrong(String wanted) {
        return new RefusedException(spelling.of(flag) + " cannot be '" + text + "'; give " + wanted + ".");
    }
}
