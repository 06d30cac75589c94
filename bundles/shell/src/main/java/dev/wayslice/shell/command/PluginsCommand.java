package dev.wayslice.shell.command;

import dev.wayslice.api.PluginInfo;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.JsonReports;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.Table;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.Locale;
import org.apache.felix.service.command.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code plugins} command. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "plugins", Command.DESCRIBED + Summaries.PLUGINS})
public final class PluginsCommand extends Command {

    private final Pathfinder pathfinder;

    /** Creates the command. */
    @Activate
    public PluginsCommand(@Reference Pathfinder pathfinder) {
        super(Syntax.PLUGINS);
        this.pathfinder = pathfinder;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        boolean json = arguments.has(Flag.JSON);
        Table table = new Table().add("kind", "name", "bundle", "version", "description");
        for (PluginInfo plugin : pathfinder.plugins()) {
            String kind = plugin.kind().name().toLowerCase(Locale.ROOT);
            table.add(kind, plugin.name(), plugin.bundle(), plugin.version(), plugin.description());
            if (json) {
                terminal.print(JsonReports.plugin(plugin));
            }
        }
        if (!json) {
            terminal.print(table);
        }
        return Outcome.of(Exit.DONE);
    }
}
