package dev.wayslice.api;

/**
 * Makes the cells near walls dearer, so that routes keep off them where there is room. A cell whose centre is
 * {@code d < radius} from the nearest wall's costs {@code 1 + strength * (1 - d / radius)} times as much.
 *
 * @param radius the reach in cells: finite, and 0 or more
 * @param strength how much dearer a cell would be at the wall itself: from 0 to 1,000,000
 */
public record Inflation(double radius, double strength) {
    /** The strength where none is given. */
    public static final double DEFAULT_STRENGTH = 4;

    /** Refuses a value out of range. */
    public Inflation {
        if (!(radius >= 0 && Double.isFinite(radius) && strength >= 0 && strength <= 1e6)) {
            throw new RefusedException("The inflation has a radius of " + radius + " and a strength of " + strength
                    + "; give a finite radius of 0 or more, and a strength from 0 to 1000000.");
        }
    }
}
