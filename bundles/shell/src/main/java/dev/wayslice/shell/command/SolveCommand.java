package dev.wayslice.shell.command;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.api.tour.TourPlanner;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.RouteReport;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The {@code solve} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "solve", Command.DESCRIBED + Summaries.SOLVE})
public final class SolveCommand extends Command {

    private final Pathfinder pathfinder;

    /** Dynamic, so that a solve which does not need it is not restarted as it comes and goes. */
    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    volatile @Nullable TourPlanner tours;

    /** Creates the command. */
    @Activate
    public SolveCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.SOLVE);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        outputs.requireShowing(Drawing.Subject.RESULT);
        LoadedMap map = MapOperand.open(arguments, pathfinder, terminal);
        outputs.spareSources(map.grid());
        Query query = Queries.query(arguments, map, terminal).withTraced(outputs.wantsTrace());
        terminal.busy("searching");
        Result result = arguments.has(Flag.BEST_ORDER) ? inBestOrder(query, terminal) : pathfinder.find(query);
        return Outcome.of(
                new RouteReport(pathfinder, map, result).deliver(outputs, arguments.has(Flag.JSON), terminal));
    }

    private Result inBestOrder(Query query, Terminal terminal) {
        TourPlanner planner = tours;
        if (planner == null) {
            throw new RefusedException("No tour planner is running; install and start dev.wayslice.tours.");
        }
        if (query.stops().isEmpty()) {
            throw new RefusedException("--best-order has no stops to order; give --via X,Y or --stops FILE.");
        }
        return planner.plan(query, done -> terminal.busy("ordering the stops", done));
    }
}
