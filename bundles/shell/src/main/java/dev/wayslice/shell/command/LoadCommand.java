package dev.wayslice.shell.command;

import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Edits;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.MapReport;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code load} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "load", Command.DESCRIBED + Summaries.LOAD})
public final class LoadCommand extends Command {

    private final Pathfinder pathfinder;

    /** Creates the command. */
    @Activate
    public LoadCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.LOAD);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        LoadedMap map = Edits.markEnds(MapOperand.open(arguments, pathfinder, terminal), arguments);
        new MapReport(map).deliver(Outputs.apartFromInputs(arguments, pathfinder), arguments.has(Flag.JSON), terminal);
        return Outcome.of(map.grid());
    }
}
