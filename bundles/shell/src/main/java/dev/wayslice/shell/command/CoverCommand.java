package dev.wayslice.shell.command;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.coverage.CoveragePlanner;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.QueryOptions;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.RouteReport;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.ArrayList;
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
        property = {Command.SCOPE, Command.NAMED + "cover", Command.DESCRIBED + Summaries.COVER})
public final class CoverCommand extends Command {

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
        outputs.requireShowing(Drawing.Subject.RESULT);
        LoadedMap map = MapOperand.open(arguments, pathfinder, terminal);
        outputs.spareSources(map.grid());
        Query query = QueryOptions.query(arguments, map);
        List<String> notes = new ArrayList<>();
        int tool = QueryOptions.toolCells(arguments, map.units(), notes);
        terminal.note(notes);
        terminal.busy("covering");
        Result result = planner.cover(query, tool);
        return Outcome.of(
                new RouteReport(pathfinder, map, result).deliver(outputs, arguments.has(Flag.JSON), terminal));
    }
}
