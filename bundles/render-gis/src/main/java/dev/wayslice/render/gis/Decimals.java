package dev.wayslice.render.gis;

import java.math.BigDecimal;

/** Writes numbers for text formats. */
final class Decimals {
    private Decimals() {}

    /** Returns a number with no exponent and no needless zeros. It reads back as the same double. */
    static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Returns a world position to a billionth, so that 1.525 is not written as 1.5250000000000001. */
    static String position(double value) {
        return plain(Math.rint(value * 1e9) / 1e9);
    }
}
