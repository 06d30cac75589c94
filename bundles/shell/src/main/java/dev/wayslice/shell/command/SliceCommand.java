package dev.wayslice.shell.command;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Slices;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.JsonLine;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.QueryOptions;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.MapReport;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Table;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.List;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code slice} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "slice", Command.DESCRIBED + Summaries.SLICE})
public final class SliceCommand extends Command {

    private final Pathfinder pathfinder;

    /** Creates the command. */
    @Activate
    public SliceCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.SLICE);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        if (outputs.isEmpty()) {
            arguments.refuse(Flag.OVERLAY, "draws into a file; add --out FILE.png, or drop it");
        }
        outputs.requireShowing(arguments.has(Flag.OVERLAY) ? Drawing.Subject.SLICES : Drawing.Subject.MAP);
        LoadedMap map = MapOperand.open(arguments, pathfinder, terminal);
        outputs.spareSources(map.grid());
        Grid grid = map.grid();
        terminal.busy("slicing");
        Slices slices = pathfinder.slice(QueryOptions.query(arguments, map));
        Grid matrix = slices.matrix();
        Drawing drawing = arguments.has(Flag.OVERLAY)
                ? map.label(Drawing.of(grid, slices))
                : Drawing.of(matrix).withTitle(map.title()).withWording(map.wording());
        List<String> notes = map.notes();
        notes.addAll(outputs.save(drawing, terminal));
        if (arguments.has(Flag.JSON)) {
            terminal.print(new JsonLine()
                    .put("width", grid.width())
                    .put("height", grid.height())
                    .put("slices", List.of(matrix.width(), matrix.height()))
                    .put("corners", slices.cornerCount())
                    .put("saved", outputs.names())
                    .put("notes", notes));
        } else {
            Table table = new Table()
                    .add("size", grid.width() + " x " + grid.height() + " cells")
                    .add("slices", matrix.width() + " x " + matrix.height())
                    .add("corners", Long.toString(slices.cornerCount()));
            MapReport.listReading(map, table);
            outputs.listIn(table);
            terminal.print(table);
        }
        terminal.warn(map.warnings());
        return Outcome.of(Exit.DONE);
    }
}
