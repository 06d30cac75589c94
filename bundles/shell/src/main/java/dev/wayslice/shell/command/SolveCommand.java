package dev.wayslice.shell.command;

import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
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
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code solve} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "solve", Command.DESCRIBED + Summaries.SOLVE})
public final class SolveCommand extends Command {

    private final Pathfinder pathfinder;

    /** Creates the command. */
    @Activate
    public SolveCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.SOLVE);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        LoadedMap map = MapOperand.open(arguments, pathfinder, terminal);
        outputs.spareSources(map.grid());
        Query query = QueryOptions.query(arguments, map).withTraced(outputs.wantsTrace());
        terminal.busy("searching");
        Result result = pathfinder.find(query);
        return Outcome.of(
                new RouteReport(pathfinder, map, result).deliver(outputs, arguments.has(Flag.JSON), terminal));
    }
}
