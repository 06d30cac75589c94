package dev.wayslice.coverage;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.coverage.CoveragePlanner;
import dev.wayslice.api.service.Pathfinder;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Covers a map with back-and-forth sweeps, joined by shortest routes from the pathfinder. */
@Component(service = CoveragePlanner.class)
public final class SweepPlanner implements CoveragePlanner {
    private static final String TAKER = "A coverage route";
    private static final Set<Option> ACCEPTED = Set.of(
            Option.FROM,
            Option.SNAP,
            Option.CLEARANCE,
            Option.STRATEGY,
            Option.HEURISTIC,
            Option.BUDGET,
            Option.TIMEOUT,
            Option.TRACED,
            Option.CHECKED,
            Option.MOVES,
            Option.CORNER_CUTTING,
            Option.DIAGONAL,
            Option.STEP_COST);

    private final Pathfinder pathfinder;

    /** For the plain class path. */
    public SweepPlanner() {
        this(Pathfinder.create());
    }

    @Activate
    public SweepPlanner(@Reference Pathfinder pathfinder) {
        this.pathfinder = pathfinder;
    }

    @Override
    public Result cover(Query query, int tool) {
        checkOptions(query);
        if (!query.rules().isFourMoves() && !query.rules().isEightMoves()) {
            throw new RefusedException(Message.of(
                    TAKER,
                    " has to sweep back as well as forth; use ",
                    Option.MOVES.with("4 or 8", "the four straight moves, or all eight"),
                    "."));
        }
        Grid map = query.grid();
        int widest = Math.min(map.width(), map.height());
        if (tool < 1 || tool > widest) {
            throw new RefusedException("The tool is " + tool + " cells wide; give 1 to " + widest + " on this map.");
        }
        Point start = query.start()
                .or(map::start)
                .orElseThrow(() -> new RefusedException(
                        Message.of("The map has no start mark or opening; give ", Option.FROM.with("X,Y"), ".")));
        return new SweepRouteBuilder(pathfinder, query, start, new ToolFootprint(tool)).plan();
    }

    private static void checkOptions(Query query) {
        for (Option option : query.options()) {
            String reason = reasonToRefuse(option);
            if (reason != null) {
                throw new RefusedException(Message.of(TAKER, " does not take ", option, ", as ", reason, "; drop it."));
            }
        }
        query.checkOptions(ACCEPTED, TAKER);
    }

    /** Returns why an option makes no sense for a coverage route, where there is more to say than that it is refused. */
    private static @Nullable String reasonToRefuse(Option option) {
        return switch (option) {
            case TO -> "it ends wherever its last sweep does";
            case VIA -> "it passes everywhere anyway";
            case NEAREST -> "it has no goal";
            case WEIGHT -> "its sweeps are joined by shortest routes";
            case FEWEST_TURNS -> "its turns follow from its lanes";
            case CENTRED -> "it has to run along the walls too";
            case ANY_ANGLE -> "it goes from cell to cell";
            default -> null;
        };
    }
}
