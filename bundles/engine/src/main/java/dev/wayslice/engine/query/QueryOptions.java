package dev.wayslice.engine.query;

import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.SearchOption;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Works out what a query asks of its strategy, and refuses options that contradict each other. */
final class QueryOptions {
    /** What {@code find} acts on. {@code prepare} and {@code slice} take any such query as their template. */
    static final Set<Option> ACCEPTED = EnumSet.of(
            Option.FROM,
            Option.TO,
            Option.SEVERAL_GOALS,
            Option.VIA,
            Option.NEAREST,
            Option.SNAP,
            Option.CLEARANCE,
            Option.STRATEGY,
            Option.HEURISTIC,
            Option.WEIGHT,
            Option.FEWEST_TURNS,
            Option.CENTRED,
            Option.ANY_ANGLE,
            Option.BUDGET,
            Option.TIMEOUT,
            Option.TRACED,
            Option.CHECKED,
            Option.MOVES,
            Option.CORNER_CUTTING,
            Option.DIAGONAL);

    private static final Set<SearchOption> NONE = Collections.unmodifiableSet(EnumSet.noneOf(SearchOption.class));

    private QueryOptions() {}

    static Set<SearchOption> of(Query query) {
        Set<SearchOption> options = NONE;
        if (!isAuto(query.heuristic())) {
            options = with(options, SearchOption.HEURISTIC);
        }
        if (query.weight() > 1) {
            options = with(options, SearchOption.WEIGHT);
        }
        if (query.goals().size() > 1) {
            options = with(options, SearchOption.SEVERAL_GOALS);
        }
        if (query.isFewestTurns()) {
            refuseIf(
                    query.weight() > 1,
                    Option.FEWEST_TURNS,
                    Option.WEIGHT,
                    "a weighted route need not be a shortest one");
            refuseIf(query.isCentred(), Option.FEWEST_TURNS, Option.CENTRED, "a centred route is not a shortest one");
            refuseIf(query.isAnyAngle(), Option.FEWEST_TURNS, Option.ANY_ANGLE, "turns are counted on grid routes");
            refuseIf(
                    !query.stops().isEmpty(), Option.FEWEST_TURNS, Option.VIA, "a turn at a stop would not be counted");
            options = with(options, SearchOption.FEWEST_TURNS);
        }
        if (query.isAnyAngle()) {
            refuseIf(query.isCentred(), Option.ANY_ANGLE, Option.CENTRED, "one hugs the corners that the other avoids");
            options = with(options, SearchOption.ANY_ANGLE);
        }
        return options;
    }

    /** Names an option with the value {@code auto}, for a message. */
    static Message auto(Option option) {
        return option.with(Query.AUTO, "Query.AUTO");
    }

    static boolean isAuto(String name) {
        return name.equalsIgnoreCase(Query.AUTO);
    }

    private static Set<SearchOption> with(Set<SearchOption> options, SearchOption option) {
        Set<SearchOption> more = EnumSet.of(option);
        more.addAll(options);
        return Collections.unmodifiableSet(more);
    }

    private static void refuseIf(boolean clash, Option one, Option other, String reason) {
        if (clash) {
            throw new RefusedException(
                    Message.of(one, " does not go with ", other, ", as ", reason, "; drop one of them."));
        }
    }
}
