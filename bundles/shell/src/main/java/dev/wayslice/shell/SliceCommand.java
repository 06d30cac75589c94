package dev.wayslice.shell;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Slices;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.util.List;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code slice} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "slice", Command.DESCRIBED + SliceCommand.SUMMARY})
public final class SliceCommand extends Command {
    static final String SUMMARY = "Report how a map is cut, and its corners.";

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
        Subject subject = Subject.named(arguments, pathfinder, terminal);
        outputs.spareSources(subject.grid());
        Grid grid = subject.grid();
        terminal.busy("slicing");
        Slices slices = pathfinder.slice(QueryOptions.query(arguments, subject));
        Grid matrix = slices.matrix();
        Drawing drawing = arguments.has(Flag.OVERLAY)
                ? subject.label(Drawing.of(grid, slices))
                : Drawing.of(matrix).withTitle(subject.title()).withWording(subject.wording());
        List<String> notes = subject.notes();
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
            MapReport.listReading(subject, table);
            outputs.listIn(table);
            terminal.print(table);
        }
        subject.tellWarnings(terminal);
        return Outcome.of(Exit.DONE);
    }
}
