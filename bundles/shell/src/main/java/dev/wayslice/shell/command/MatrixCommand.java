package dev.wayslice.shell.command;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Matrix;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.Units;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.queries.PointFile;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.MapReport;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Table;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The {@code matrix} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "matrix", Command.DESCRIBED + Summaries.MATRIX})
public final class MatrixCommand extends Command {
    private static final int COLUMN = 12;

    private final Pathfinder pathfinder;
    private final @Nullable MatrixPlanner planner;

    /** Creates the command, which explains itself if its service is absent. */
    @Activate
    public MatrixCommand(
            @Reference Pathfinder pathfinder,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    MatrixPlanner planner) {
        super(Syntax.MATRIX);
        this.pathfinder = pathfinder;
        this.planner = planner;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        if (planner == null) {
            throw new RefusedException("No matrix planner is running; install and start dev.wayslice.distances.");
        }
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        outputs.requireShowing(Drawing.Subject.MATRIX);
        LoadedMap map = MapOperand.open(arguments, pathfinder, terminal);
        outputs.spareSources(map.grid());
        Query template = Queries.template(arguments, map, terminal);
        List<String> names = arguments.operands();
        List<Point> points = Queries.points(arguments.file(names.get(1)), PointFile.MOST, template, map, terminal);
        List<Point> targets = names.size() > 2
                ? Queries.points(arguments.file(names.get(2)), PointFile.MOST, template, map, terminal)
                : points;
        terminal.busy("measuring");
        Matrix matrix = planner.matrix(template, points, targets, done -> terminal.busy("measuring", done));
        Drawing drawing = map.label(Drawing.of(map.grid(), matrix));
        outputs.save(drawing, terminal);
        if (arguments.has(Flag.JSON)) {
            terminal.print(pathfinder, drawing, "json");
        } else if (outputs.isEmpty()) {
            print(matrix, map.units(), terminal);
            terminal.note(map.assumptions());
        } else {
            Table summary = new Table().add("costs", points.size() + " x " + targets.size());
            MapReport.listReading(map, summary);
            outputs.listIn(summary);
            terminal.print(summary);
        }
        terminal.warn(map.warnings());
        terminal.note(map.wording().word(matrix.queryNotes()));
        return Outcome.of(Exit.DONE);
    }

    /** Prints a row at a time, under a heading of the targets. */
    private static void print(Matrix matrix, Units units, Terminal terminal) throws IOException {
        for (int row = -1; row < matrix.points().size(); row++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            StringBuilder line = new StringBuilder();
            Table.appendCell(
                    line, row < 0 ? "from \\ to" : units.write(matrix.points().get(row)), COLUMN, false);
            for (int column = 0; column < matrix.targets().size(); column++) {
                String cell =
                        row < 0 ? units.write(matrix.targets().get(column)) : cost(matrix.cost(row, column), units);
                Table.appendCell(line, cell, COLUMN, true);
            }
            terminal.print(line.toString().stripTrailing());
        }
    }

    private static String cost(double cost, Units units) {
        return Double.isFinite(cost) ? units.write(cost) : "-";
    }
}
