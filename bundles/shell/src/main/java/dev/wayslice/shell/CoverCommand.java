package dev.wayslice.shell;

import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.coverage.CoveragePlanner;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.util.List;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The {@code cover} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "cover", Command.DESCRIBED + CoverCommand.SUMMARY})
public final class CoverCommand extends Command {
    static final String SUMMARY = "Plan a route over every reachable cell.";

    private final Pathfinder pathfinder;
    private final @Nullable CoveragePlanner planner;

    /** Creates the command, which explains itself if its service is absent. */
    @Activate
    public CoverCommand(
            @Reference Pathfinder pathfinder,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    CoveragePlanner planner) {
        super(Syntax.COVER);
        this.pathfinder = pathfinder;
        this.planner = planner;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        if (planner == null) {
            throw new RefusedException("No coverage planner is running; install and start dev.wayslice.coverage.");
        }
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        Subject subject = Subject.named(arguments, pathfinder, terminal);
        outputs.spareSources(subject.grid());
        Query query = QueryOptions.query(arguments, subject);
        int tool = arguments.has(Flag.TOOL) ? toolCells(arguments.one(Flag.TOOL), subject.units(), terminal) : 1;
        terminal.busy("covering");
        Result result = planner.cover(query, tool);
        return new RouteReport(pathfinder, subject, result).deliver(outputs, arguments.has(Flag.JSON), terminal);
    }

    private static int toolCells(Value width, Units units, Terminal terminal) {
        if (!units.isMetres()) {
            return width.atLeast(1);
        }
        if (width.number() <= 0) {
            throw width.wrong("a width above 0");
        }
        double exact = units.toCells(width.number());
        int cells = (int) Math.max(1, Math.rint(exact));
        if (cells != exact) {
            terminal.note(List.of("the tool was rounded to " + units.write(cells) + " m, a whole number of cells"));
        }
        return cells;
    }
}
