package dev.wayslice.options;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a front end can be asked to do, with the options that it accepts. Any other option is refused. */
public enum Operation {
    SOLVE(
            List.of(Groups.MAP, Groups.GROUND, Groups.SEARCH, Groups.LIMITS, Groups.SAVING),
            Flag.FROM,
            Flag.TO,
            Flag.VIA,
            Flag.NEAREST,
            Flag.SNAP),
    BATCH(
            List.of(Groups.MAP, Groups.GROUND, Groups.SEARCH, Groups.LIMITS),
            Flag.VIA,
            Flag.NEAREST,
            Flag.SNAP,
            Flag.THREADS),
    BENCH(List.of(Groups.MAP, Groups.GROUND, Groups.SEARCH), Flag.FROM, Flag.TO, Flag.QUERIES, Flag.SEED, Flag.OUT),
    LOAD(List.of(Groups.MAP), Flag.FROM, Flag.TO),
    SHOW(List.of(Groups.MAP, Groups.SAVING), Flag.FROM, Flag.TO, Flag.DIGITS),
    SLICE(List.of(Groups.MAP, Groups.GROUND, Groups.SAVING), Flag.OVERLAY),
    DRAW(List.of(Groups.MAP, Groups.SAVING), Flag.FROM, Flag.TO, Flag.BLOCK, Flag.CLEAR),
    GENERATE(List.of(Groups.SAVING), Flag.SEED, Flag.CORRIDOR, Flag.LOOPS),
    COVER(List.of(Groups.MAP, Groups.GROUND, Groups.LIMITS, Groups.SAVING), Flag.FROM, Flag.SNAP, Flag.TOOL),
    PLUGINS(List.of());

    @SuppressWarnings("ImmutableEnumChecker") // Only copies leave.
    private final Set<Flag> flags = EnumSet.noneOf(Flag.class);

    Operation(List<List<Flag>> groups, Flag... more) {
        for (List<Flag> group : groups) {
            flags.addAll(group);
        }
        Collections.addAll(flags, more);
    }

    /** Returns a new set of the options that it accepts, in the order of the table. */
    public Set<Flag> flags() {
        return EnumSet.copyOf(flags);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Options that several operations accept together. */
    static final class Groups {
        /** How to read a file. */
        static final List<Flag> READING =
                List.of(Flag.CELL, Flag.THRESHOLD, Flag.WALLS, Flag.OUTSIDE, Flag.WALL, Flag.UNKNOWN);

        static final List<Flag> MAP = plus(READING, Flag.WORLD);
        static final List<Flag> GROUND =
                List.of(Flag.CLEARANCE, Flag.STRATEGY, Flag.MOVES, Flag.CUT_CORNERS, Flag.DIAGONAL);
        static final List<Flag> SEARCH =
                List.of(Flag.HEURISTIC, Flag.WEIGHT, Flag.FEWEST_TURNS, Flag.CENTRE, Flag.ANY_ANGLE, Flag.CHECK);
        static final List<Flag> LIMITS = List.of(Flag.BUDGET, Flag.TIMEOUT);
        static final List<Flag> SAVING = List.of(Flag.OUT, Flag.SCALE);

        private Groups() {}

        private static List<Flag> plus(List<Flag> group, Flag flag) {
            List<Flag> more = new ArrayList<>(group);
            more.add(flag);
            return List.copyOf(more);
        }
    }
}
