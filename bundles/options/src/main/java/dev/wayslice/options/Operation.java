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
            List.of(Groups.MAP, Groups.GROUND, Groups.ROUTE, Groups.SEARCH, Groups.LIMITS, Groups.SAVING),
            Flag.FROM,
            Flag.TO,
            Flag.BEST_ORDER,
            Flag.WAYPOINTS),
    BATCH(List.of(Groups.MAP, Groups.GROUND, Groups.ROUTE, Groups.SEARCH, Groups.LIMITS), Flag.THREADS, Flag.OUT),
    BENCH(
            List.of(Groups.MAP, Groups.GROUND, Groups.SEARCH),
            Flag.INFLATE,
            Flag.FROM,
            Flag.TO,
            Flag.QUERIES,
            Flag.SEED,
            Flag.OUT),
    FIELD(List.of(Groups.MAP, Groups.DISTANCES, Groups.SAVING), Flag.FROM, Flag.TO, Flag.LIMIT, Flag.AT),
    MATRIX(List.of(Groups.MAP, Groups.DISTANCES), Flag.OUT),
    SERVE(List.of(Groups.READING), Flag.PORT, Flag.BIND),
    LOAD(List.of(Groups.MAP), Flag.FROM, Flag.TO),
    SHOW(List.of(Groups.MAP, Groups.SAVING), Flag.FROM, Flag.TO, Flag.DIGITS),
    SLICE(List.of(Groups.MAP, Groups.GROUND, Groups.SAVING), Flag.OVERLAY),
    DRAW(List.of(Groups.MAP, Groups.SAVING), Flag.FROM, Flag.TO, Flag.BLOCK, Flag.CLEAR),
    GENERATE(List.of(Groups.SAVING), Flag.SEED, Flag.CORRIDOR, Flag.LOOPS),
    COVER(
            List.of(Groups.MAP, Groups.GROUND, Groups.LIMITS, Groups.SAVING),
            Flag.FROM,
            Flag.SNAP,
            Flag.TOOL,
            Flag.WAYPOINTS),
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
        static final List<Flag> READING = List.of(
                Flag.CELL,
                Flag.THRESHOLD,
                Flag.WALLS,
                Flag.OUTSIDE,
                Flag.WALL,
                Flag.FLOOR,
                Flag.START_MARK,
                Flag.GOAL_MARK,
                Flag.COSTS,
                Flag.COST,
                Flag.UNKNOWN);

        static final List<Flag> MAP = plus(READING, Flag.WORLD, Flag.KEEP_OUT);
        static final List<Flag> RULES = List.of(Flag.MOVES, Flag.CUT_CORNERS, Flag.DIAGONAL, Flag.STEP_COST);
        static final List<Flag> GROUND = plus(RULES, Flag.CLEARANCE, Flag.STRATEGY);
        static final List<Flag> ROUTE =
                List.of(Flag.VIA, Flag.STOPS, Flag.LINK, Flag.LINKS, Flag.INFLATE, Flag.NEAREST, Flag.SNAP);
        static final List<Flag> DISTANCES = plus(RULES, Flag.CLEARANCE, Flag.INFLATE, Flag.LINK, Flag.LINKS, Flag.SNAP);
        static final List<Flag> SEARCH =
                List.of(Flag.HEURISTIC, Flag.WEIGHT, Flag.FEWEST_TURNS, Flag.CENTRE, Flag.ANY_ANGLE, Flag.CHECK);
        static final List<Flag> LIMITS = List.of(Flag.BUDGET, Flag.TIMEOUT);
        static final List<Flag> SAVING = List.of(Flag.OUT, Flag.SCALE);

        private Groups() {}

        private static List<Flag> plus(List<Flag> group, Flag... flags) {
            List<Flag> more = new ArrayList<>(group);
            Collections.addAll(more, flags);
            return List.copyOf(more);
        }
    }
}
