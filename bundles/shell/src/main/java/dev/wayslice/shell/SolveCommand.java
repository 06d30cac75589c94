package dev.wayslice.shell;

import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code solve} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "solve", Command.DESCRIBED + SolveCommand.SUMMARY})
public final class SolveCommand extends Command {
    static final String SUMMARY = "Find one route.";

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
        Subject subject = Subject.named(arguments, pathfinder, terminal);
        outputs.spareSources(subject.grid());
        Query query = QueryOptions.query(arguments, subject).withTraced(outputs.wantsTrace());
        terminal.busy("searching");
        Result result = pathfinder.find(query);
        return new RouteReport(pathfinder, subject, result).deliver(outputs, arguments.has(Flag.JSON), terminal);
    }
}
