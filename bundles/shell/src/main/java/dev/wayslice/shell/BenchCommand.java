package dev.wayslice.shell;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.shell.queries.QueryFile;
import java.io.IOException;
import java.nio.file.Path;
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
        property = {Command.SCOPE, Command.NAMED + "bench", Command.DESCRIBED + BenchCommand.SUMMARY})
public final class BenchCommand extends Command {
    static final String SUMMARY = "Compare strategies, warm, on one thread.";

    private static final int RANDOM_QUERIES = 500;

    private final Pathfinder pathfinder;
    private final Pace pace;

    /** Creates the command. */
    @Activate
    public BenchCommand(@Reference Pathfinder pathfinder) {
        this(pathfinder, Pace.USUAL);
    }

    BenchCommand(Pathfinder pathfinder, Pace pace) {
        super(Syntax.BENCH);
        this.pace = pace;
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        refuseIdleOptions(arguments, outputs);
        outputs.rehearse(ComparisonReport.standIn());
        Subject subject = Subject.named(arguments, pathfinder, terminal).withEnds(arguments);
        outputs.spareSources(subject.grid());
        Query template = QueryOptions.template(arguments, subject);
        Trial given = givenTrial(arguments, subject.grid());
        List<Trial> trials = hasFile(arguments)
                ? read(arguments, subject, template, terminal)
                : given == null ? List.of() : List.of(given);
        Comparison comparison = new Comparison(pathfinder, template, pace, terminal);
        if (arguments.has(Flag.STRATEGY)) {
            strategies(arguments).forEach(comparison::enter);
        } else {
            comparison.enterAll();
        }
        if (trials.isEmpty()) {
            trials = random(arguments, comparison.plain(), terminal);
        }
        subject.tellReading(terminal);
        terminal.note(CostCheck.of(template).notes());
        if (arguments.has(Flag.HEURISTIC)) {
            // For the warning that a heuristic which overestimates comes with.
            terminal.note(subject.ownNotes(comparison.contenders().get(0).answer(trials.get(0))));
        }
        ComparisonReport report =
                new ComparisonReport(comparison.contenders(), comparison.run(trials, !arguments.has(Flag.QUERIES)));
        if (!outputs.isEmpty()) {
            outputs.save(subject.label(report.drawing(subject.grid(), given)), terminal);
        }
        if (report.print(arguments.has(Flag.JSON), terminal)) {
            return Outcome.of(Exit.DONE);
        }
        terminal.tell("Some costs differ from the best ones"
                + (hasFile(arguments) ? "; batch names the lines that differ from a scenario's." : "."));
        return Outcome.of(Exit.NOT_FOUND);
    }

    private static boolean hasFile(Arguments arguments) {
        return arguments.operands().size() > 1;
    }

    private static boolean hasEnds(Arguments arguments) {
        return arguments.has(Flag.FROM) || arguments.has(Flag.TO);
    }

    private static void refuseIdleOptions(Arguments arguments, Outputs outputs) {
        if (hasFile(arguments) || hasEnds(arguments)) {
            arguments.refuse(Flag.SEED, "picks random queries, but the queries are given; drop it");
        }
        if (!hasFile(arguments) && hasEnds(arguments)) {
            arguments.refuse(Flag.QUERIES, "cannot go with the one query of --from and --to; drop one or the other");
        }
        if (hasFile(arguments) && hasEnds(arguments) && outputs.isEmpty()) {
            throw new RefusedException(
                    "With a file of queries, --from and --to only pick the one that --out draws; add --out or drop them.");
        }
    }

    /** Returns the query of {@code --from} and {@code --to}, which are by now the map's ends. */
    private static @Nullable Trial givenTrial(Arguments arguments, Grid grid) {
        if (!hasEnds(arguments)) {
            return null;
        }
        if (grid.start().isEmpty() || grid.goal().isEmpty()) {
            throw new RefusedException("The map marks no other end; give both --from and --to.");
        }
        return Trial.between(grid.start().get(), grid.goal().get());
    }

    private static Set<String> strategies(Arguments arguments) {
        Set<String> names = new LinkedHashSet<>();
        for (Value list : arguments.all(Flag.STRATEGY)) {
            Arrays.stream(list.text().split(",", -1)).map(String::strip).forEach(names::add);
            if (names.contains("")) {
                throw list.wrong("names with commas between them, such as astar,sliced");
            }
        }
        return names;
    }

    private static List<Trial> read(Arguments arguments, Subject subject, Query template, Terminal terminal)
            throws IOException {
        Path name = arguments.file(arguments.operands().get(1));
        int most = count(arguments, Integer.MAX_VALUE);
        try (QueryFile file =
                QueryFile.open(name, subject.grid(), subject.units().isMetres())) {
            terminal.note(file.notes());
            return Trials.sample(Trials.read(file, name, subject, CostCheck.appliesTo(file, template, terminal)), most);
        }
    }

    private List<Trial> random(Arguments arguments, Query plain, Terminal terminal) {
        long seed = arguments.has(Flag.SEED) ? arguments.one(Flag.SEED).whole(Long.MIN_VALUE, Long.MAX_VALUE) : 1;
        int count = count(arguments, RANDOM_QUERIES);
        terminal.busy("picking queries");
        pathfinder.prepare(plain, count);
        return Trials.random(
                pathfinder, plain, seed, count, arguments.has(Flag.QUERIES) ? Long.MAX_VALUE : pace.passNanos());
    }

    private static int count(Arguments arguments, int otherwise) {
        return arguments.has(Flag.QUERIES) ? (int) arguments.one(Flag.QUERIES).whole(1, Trials.MOST_KEPT) : otherwise;
    }
}
