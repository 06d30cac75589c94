package dev.wayslice.shell.command;

import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.scenes.MapGenerator;
import dev.wayslice.api.scenes.Recipe;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.MapReport;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The {@code generate} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "generate", Command.DESCRIBED + Summaries.GENERATE})
public final class GenerateCommand extends Command {

    private final Pathfinder pathfinder;
    private final @Nullable MapGenerator generator;

    /** Creates the command, which explains itself if its service is absent. */
    @Activate
    public GenerateCommand(
            @Reference Pathfinder pathfinder,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    MapGenerator generator) {
        super(Syntax.GENERATE);
        this.pathfinder = pathfinder;
        this.generator = generator;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        if (generator == null) {
            throw new RefusedException("No map generator is running; install and start dev.wayslice.scenes.");
        }
        Outputs outputs = Outputs.apartFromInputs(arguments, pathfinder);
        Recipe recipe = recipe(arguments);
        terminal.busy("generating");
        Grid grid = generator.generate(recipe);
        new MapReport(LoadedMap.of(grid, "", arguments)).deliver(outputs, arguments.has(Flag.JSON), terminal);
        return Outcome.of(grid);
    }

    private static Recipe recipe(Arguments arguments) {
        Size size = Size.parse(arguments.operands().get(1));
        if (size == null) {
            throw new RefusedException("'" + arguments.operands().get(1) + "' is no size; write WxH, such as 41x41.");
        }
        Recipe recipe = Recipe.of(kind(arguments.operands().get(0)), size.width(), size.height());
        if (arguments.has(Flag.SEED)) {
            recipe = recipe.withSeed(arguments.one(Flag.SEED).whole(Long.MIN_VALUE, Long.MAX_VALUE));
        }
        if (arguments.has(Flag.CORRIDOR)) {
            recipe = recipe.withCorridor(arguments.one(Flag.CORRIDOR).atLeast(1));
        }
        if (arguments.has(Flag.LOOPS)) {
            recipe = recipe.withLoops(arguments.one(Flag.LOOPS).atLeast(0));
        }
        return recipe;
    }

    private static Recipe.Kind kind(String word) {
        for (Recipe.Kind kind : Recipe.Kind.values()) {
            if (kind.name().equalsIgnoreCase(word)) {
                return kind;
            }
        }
        throw new RefusedException("'" + word + "' is no kind of map; give maze or rooms.");
    }
}
