package dev.wayslice.shell.command;

import dev.wayslice.api.Grid;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.ReadingOptions;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;

/** Finds the map that a command's first operand stands for. */
final class MapOperand {
    private MapOperand() {}

    /** Returns the map, reading it if it is a file. From here on the terminal words cells in its units. */
    static LoadedMap open(Arguments arguments, Pathfinder pathfinder, Terminal terminal) throws IOException {
        Grid loaded = arguments.loadedMap();
        LoadedMap map;
        if (loaded != null) {
            ReadingOptions.refuse(arguments, "this map is already loaded; give it to load");
            map = LoadedMap.of(loaded, "", arguments);
        } else {
            terminal.busy("reading the map");
            map = LoadedMap.read(pathfinder, arguments.file(arguments.operands().get(0)), arguments);
        }
        terminal.use(map.wording());
        return map;
    }
}
