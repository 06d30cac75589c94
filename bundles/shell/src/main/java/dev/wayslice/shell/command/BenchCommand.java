package dev.wayslice.shell.command;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Edits;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.Value;
import dev.wayslice.shell.batch.CostCheck;
import dev.wayslice.shell.bench.BenchDurations;
import dev.wayslice.shell.bench.BenchQueries;
import dev.wayslice.shell.bench.BenchQuery;
import dev.wayslice.shell.bench.Comparison;
import dev.wayslice.shell.bench.ComparisonReport;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code bench} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "bench", Command.DESCRIBED + Summaries.BENCH})
public final class BenchCommand extends Command {

    private static final int RANDOM_QUERIES = 500;

    private final Pathfinder pathfinder;
    private final BenchDurations durations;

    /** Creates the command. */
    @Activate
    public BenchCommand(@Reference Pathfinder pathfinder) {
        this(pathfinder, BenchDurations.USUAL);
    }

    BenchCommand(Pathfinder pathfinder, BenchDurations durations) {
        super(Syntax.BENCH);
        this.durations = durations;
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        outputs.requireShowing(Drawing.Subject.COMPARISON);
        try (QueryOperands operands = new QueryOperands(arguments, pathfinder, terminal)) {
            refuseIdleOptions(arguments, operands, outputs);
            operands.spareFrom(outputs);
            return compare(arguments, operands, outputs, terminal);
        }
    }

    private Outcome compare(Arguments arguments, QueryOperands operands, Outputs outputs, Terminal terminal)
            throws IOException {
        LoadedMap map = Edits.markEnds(operands.map(), arguments);
        Query template = Queries.template(arguments, map, terminal);
        BenchQuery given = givenQuery(arguments, map.grid());
        List<BenchQuery> queries = operands.hasQueries()
                ? read(arguments, operands.queries(), map, template, terminal)
                : given == null ? List.of() : List.of(given);
        Comparison comparison = new Comparison(pathfinder, template, durations, terminal);
        if (arguments.has(Flag.STRATEGY)) {
            strategyNames(arguments).forEach(comparison::enter);
        } else {
            comparison.enterAll();
            if (operands.changesMap()) {
                comparison.enter(Query.AUTO);
            }
        }
        if (queries.isEmpty()) {
            queries = random(arguments, comparison.plain(), terminal);
        }
        terminal.tellReading(map);
        if (operands.changesMap()) {
            terminal.note(List.of("the time of a query includes the changes before it and all work on the index; the"
                    + " preparation and the index shown are those of the empty map"));
        }
        terminal.note(CostCheck.of(template).notes());
        if (arguments.has(Flag.HEURISTIC)) {
            // For the warning that a heuristic which overestimates comes with.
            terminal.note(map.queryNotes(comparison.strategies().get(0).answer(queries.get(0))));
        }
        ComparisonReport report =
                new ComparisonReport(comparison.strategies(), comparison.run(queries, !arguments.has(Flag.QUERIES)));
        if (!outputs.isEmpty()) {
            outputs.save(map.label(report.drawing(map.grid(), given)), terminal);
        }
        if (report.print(arguments.has(Flag.JSON), terminal)) {
            return Outcome.of(Exit.DONE);
        }
        terminal.tell("Some costs differ from the best ones"
                + (operands.hasQueries() ? "; batch names the lines that differ from a scenario's." : "."));
        return Outcome.of(Exit.NOT_FOUND);
    }

    private static boolean hasEnds(Arguments arguments) {
        return arguments.has(Flag.FROM) || arguments.has(Flag.TO);
    }

    private static void refuseIdleOptions(Arguments arguments, QueryOperands operands, Outputs outputs) {
        if (operands.changesMap()) {
            for (Flag flag : List.of(Flag.OUT, Flag.FROM, Flag.TO)) {
                arguments.refuse(flag, "is for drawing one map, but this scenario changes its map; drop it");
            }
        }
        if (operands.hasQueries() || hasEnds(arguments)) {
            arguments.refuse(Flag.SEED, "picks random queries, but the queries are given; drop it");
        }
        if (!operands.hasQueries() && hasEnds(arguments)) {
            arguments.refuse(Flag.QUERIES, "cannot go with the one query of --from and --to; drop one or the other");
        }
        if (operands.hasQueries() && hasEnds(arguments) && outputs.isEmpty()) {
            throw new RefusedException(
                    "With a file of queries, --from and --to only pick the one that --out draws; add --out or drop them.");
        }
    }

    /** Returns the query of {@code --from} and {@code --to}, which are by now the map's ends. */
    private static @Nullable BenchQuery givenQuery(Arguments arguments, Grid grid) {
        if (!hasEnds(arguments)) {
            return null;
        }
        if (grid.start().isEmpty() || grid.goal().isEmpty()) {
            throw new RefusedException("The map marks no other end; give both --from and --to.");
        }
        return BenchQuery.between(grid.start().get(), grid.goal().get());
    }

    private static Set<String> strategyNames(Arguments arguments) {
        Set<String> names = new LinkedHashSet<>();
        for (Value list : arguments.all(Flag.STRATEGY)) {
            Arrays.stream(list.text().split(",", -1)).map(String::strip).forEach(names::add);
            if (names.contains("")) {
                throw list.wrong("names with commas between them, such as astar,sliced");
            }
        }
        return names;
    }

    private static List<BenchQuery> read(
            Arguments arguments, QueryFile file, LoadedMap map, Query template, Terminal terminal) throws IOException {
        int most = count(arguments, Integer.MAX_VALUE);
        List<BenchQuery> all = BenchQueries.read(file, map, CostCheck.appliesTo(file, template, terminal));
        terminal.note(file.notes());
        return BenchQueries.sample(all, most);
    }

    private List<BenchQuery> random(Arguments arguments, Query plain, Terminal terminal) {
        long seed = arguments.has(Flag.SEED) ? arguments.one(Flag.SEED).whole(Long.MIN_VALUE, Long.MAX_VALUE) : 1;
        int count = count(arguments, RANDOM_QUERIES);
        terminal.busy("picking queries");
        pathfinder.prepare(plain, count);
        return BenchQueries.random(
                pathfinder, plain, seed, count, arguments.has(Flag.QUERIES) ? Long.MAX_VALUE : durations.passNanos());
    }

    private static int count(Arguments arguments, int otherwise) {
        return arguments.has(Flag.QUERIES)
                ? (int) arguments.one(Flag.QUERIES).whole(1, BenchQueries.MOST_KEPT)
                : otherwise;
    }
}
