package dev.wayslice.shell.command;

import dev.wayslice.api.Grid;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Edits;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.ReadingOptions;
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

/** The {@code draw} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "draw", Command.DESCRIBED + Summaries.DRAW})
public final class DrawCommand extends Command {

    private final Pathfinder pathfinder;

    /** Creates the command. */
    @Activate
    public DrawCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.DRAW);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        Outputs outputs = Outputs.mayReplaceMaps(arguments, pathfinder);
        LoadedMap canvas = canvas(arguments, terminal);
        outputs.spareCompanions(canvas.grid());
        LoadedMap drawn = Edits.draw(canvas, arguments);
        new MapReport(drawn).deliver(outputs, arguments.has(Flag.JSON), terminal);
        return Outcome.of(drawn.grid());
    }

    private LoadedMap canvas(Arguments arguments, Terminal terminal) throws IOException {
        Size size = Size.parse(arguments.operands().get(0));
        if (size == null) {
            return MapOperand.open(arguments, pathfinder, terminal);
        }
        ReadingOptions.refuse(arguments, "this scene is new; drop it");
        Grid empty = Grid.builder(size.width(), size.height()).build();
        return MapOperand.withKeepOut(LoadedMap.of(empty, "", arguments), arguments, pathfinder);
    }
}
