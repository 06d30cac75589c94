package dev.wayslice.shell;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.util.List;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code show} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "show", Command.DESCRIBED + ShowCommand.SUMMARY})
public final class ShowCommand extends Command {
    static final String SUMMARY = "Draw a map as it was understood, in the terminal or to a file.";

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
        Subject subject = Subject.named(arguments, pathfinder, terminal).withEnds(arguments);
        outputs.spareSources(subject.grid());
        if (inTerminal) {
            String format = arguments.has(Flag.DIGITS) ? "digits" : "txt";
            List<String> losses = terminal.print(pathfinder, subject.label(Drawing.of(subject.grid())), format);
            subject.tellReading(terminal);
            terminal.note(losses);
        } else {
            new MapReport(subject).deliver(outputs, arguments.has(Flag.JSON), terminal);
        }
        return Outcome.of(Exit.DONE);
    }
}
