package dev.wayslice.shell.command;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Edits;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.MapReport;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.List;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code show} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "show", Command.DESCRIBED + Summaries.SHOW})
public final class ShowCommand extends Command {

    private final Pathfinder pathfinder;

    /** Creates the command. */
    @Activate
    public ShowCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.SHOW);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        boolean inTerminal = outputs.isEmpty() && !arguments.has(Flag.JSON);
        if (!inTerminal) {
            arguments.refuse(Flag.DIGITS, "prints the map in the terminal; drop it, or drop --out and --json");
        }
        LoadedMap map = Edits.markEnds(MapOperand.open(arguments, pathfinder, terminal), arguments);
        outputs.spareSources(map.grid());
        if (inTerminal) {
            String format = arguments.has(Flag.DIGITS) ? "digits" : "txt";
            List<String> losses = terminal.print(pathfinder, map.label(Drawing.of(map.grid())), format);
            terminal.tellReading(map);
            terminal.note(losses);
        } else {
            new MapReport(map).deliver(outputs, arguments.has(Flag.JSON), terminal);
        }
        return Outcome.of(Exit.DONE);
    }
}
