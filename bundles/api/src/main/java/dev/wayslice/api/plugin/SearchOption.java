package dev.wayslice.api.plugin;

import dev.wayslice.api.Option;

/**
 * A part of a query that a strategy has to act on itself. The engine gives a strategy only those that it declares, so
 * an old plug-in cannot ignore a new option. Stops, snapping, clearance, centring and coming near are the engine's work.
 */
public enum SearchOption {
    /** The user named a heuristic: steer by {@link Search#estimate()}. */
    HEURISTIC("--heuristic", Option.HEURISTIC),
    /** {@link Search#weight()} is above 1. */
    WEIGHT("--weight", Option.WEIGHT),
    /** Return a route with the fewest turns among the shortest. */
    FEWEST_TURNS("--fewest-turns", Option.FEWEST_TURNS),
    /** {@link Search#goals()} has more than one: reach the nearest by route. */
    SEVERAL_GOALS("--to more than once", Option.SEVERAL_GOALS),
    /** Return an any-angle route. */
    ANY_ANGLE("--any-angle", Option.ANY_ANGLE),
    /** A step costs the mean of its two cells, as {@link dev.wayslice.api.Rules#cost} gives it. */
    MEAN_STEP_COST("--step-cost mean", Option.STEP_COST);

    private final String flag;
    private final Option option;

    SearchOption(String flag, Option option) {
        this.flag = flag;
        this.option = option;
    }

    /** Returns the option, to name it in a message. */
    public Option option() {
        return option;
    }

    /** Returns the option as the commands spell it. */
    public String flag() {
        return flag;
    }
}
