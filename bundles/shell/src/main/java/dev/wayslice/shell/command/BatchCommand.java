package dev.wayslice.shell.command;

import dev.wayslice.api.Query;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.shell.batch.BatchCounts;
import dev.wayslice.shell.batch.BatchRun;
import dev.wayslice.shell.batch.BatchWorker;
import dev.wayslice.shell.batch.CostCheck;
import dev.wayslice.shell.batch.ResultFiles;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.List;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code batch} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "batch", Command.DESCRIBED + Summaries.BATCH})
public final class BatchCommand extends Command {

    private static final int MOST_THREADS = 256;

    private final Pathfinder pathfinder;

    /** Creates the command. */
    @Activate
    public BatchCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.BATCH);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        int threads =
                arguments.has(Flag.THREADS) ? (int) arguments.one(Flag.THREADS).whole(1, MOST_THREADS) : 1;
        boolean json = arguments.has(Flag.JSON);
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        try (ResultFiles saved = new ResultFiles(outputs.names(), arguments);
                QueryOperands operands = new QueryOperands(arguments, pathfinder, terminal)) {
            LoadedMap map = operands.map();
            operands.spareFrom(outputs);
            Query template = Queries.query(arguments, map, terminal);
            QueryFile file = operands.queries();
            if (!file.changesMap()) {
                terminal.busy("preparing");
                pathfinder.prepare(template, file.estimate());
            }
            saved.open();
            terminal.tellReading(map);
            int noted = file.notes().size();
            terminal.note(file.notes());
            CostCheck check = CostCheck.appliesTo(file, template, terminal) ? CostCheck.of(template) : null;
            terminal.note(check == null ? List.of() : check.notes());
            if (!json) {
                terminal.print(BatchWorker.heading());
            }
            long began = System.nanoTime();
            BatchWorker worker = new BatchWorker(pathfinder, map, template, saved, check, json);
            BatchRun run = new BatchRun(file, worker, terminal, saved);
            operands.beforeWaiting(run);
            BatchCounts counts = run.run(threads);
            saved.commit();
            terminal.note(file.notes().subList(noted, file.notes().size()));
            counts.complaints().forEach(terminal::tell);
            String summary = counts.summary((System.nanoTime() - began) / 1e6);
            if (json) {
                terminal.tell(summary);
            } else {
                terminal.print(summary);
            }
            for (String name : outputs.names()) {
                terminal.tell("Saved " + name + ".");
            }
            return Outcome.of(counts.exit());
        }
    }
}
