package dev.wayslice.shell.command;

import dev.wayslice.api.RefusedException;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.ReadingOptions;
import dev.wayslice.shell.batch.PipeInput;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.queries.QueryFile;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.Terminal;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.felix.service.command.Process;
import org.jspecify.annotations.Nullable;

/** The map and the queries of {@code batch} and {@code bench}: two operands, or one scenario that brings its own map. */
final class QueryOperands implements Closeable {
    private static final String STANDARD_INPUT = "-";

    private final Arguments arguments;
    private final LoadedMap map;
    private final boolean changing;
    private @Nullable QueryFile queries;
    private @Nullable PipeInput pipe;

    QueryOperands(Arguments arguments, Pathfinder pathfinder, Terminal terminal) throws IOException {
        this.arguments = arguments;
        Path first = arguments.file(arguments.operands().get(0));
        Path last = arguments.file(lastWord());
        // A map alone is not looked into, since as text a picture may have no line ends.
        boolean candidate = arguments.operands().size() > 1
                || lastWord().toLowerCase(Locale.ROOT).endsWith(".scen");
        changing = candidate && !lastWord().equals(STANDARD_INPUT) && QueryFile.isChanging(last);
        if (!changing) {
            map = MapOperand.open(arguments, pathfinder, terminal);
            return;
        }
        boolean patches = first.toString().toLowerCase(Locale.ROOT).endsWith(".patch");
        if (!patches && !Outputs.wouldReplace(first, last)) {
            throw new RefusedException(lastWord() + " brings its own map; give it alone, or after its .patch file.");
        }
        ReadingOptions.refuse(arguments, "this scenario brings its own map; drop it");
        for (Flag flag : List.of(Flag.KEEP_OUT, Flag.WORLD)) {
            arguments.refuse(flag, "cannot go with a scenario that changes its map; drop it");
        }
        terminal.busy("reading the patches");
        QueryFile scenario = QueryFile.openChanging(last, patches ? first : null);
        queries = scenario;
        map = LoadedMap.of(scenario.grid(), String.valueOf(last.getFileName()), arguments);
    }

    private String lastWord() {
        return arguments.operands().get(arguments.operands().size() - 1);
    }

    LoadedMap map() {
        return map;
    }

    boolean changesMap() {
        return changing;
    }

    boolean hasQueries() {
        return changing || arguments.operands().size() > 1;
    }

    /** Refuses outputs that would replace the map's files, or the file that standard input comes from. */
    void spareFrom(Outputs outputs) throws IOException {
        outputs.spareSources(map.grid());
        for (String name : outputs.names()) {
            if (lastWord().equals(STANDARD_INPUT)
                    && Outputs.wouldReplace(arguments.file(name), Path.of("/dev/stdin"))) {
                throw new RefusedException("--out would overwrite the input " + name + "; give another name.");
            }
        }
    }

    /** Opens the queries, which waits for the first of a pipe. */
    QueryFile queries() throws IOException {
        if (queries != null) {
            return queries;
        }
        if (!hasQueries()) {
            throw new RefusedException("This command needs QUERIES after the map: a file, or - for standard input.");
        }
        Path name = arguments.file(lastWord());
        if (lastWord().equals(STANDARD_INPUT)) {
            Process process = Process.Utils.current();
            pipe = new PipeInput(process == null ? System.in : process.in(), false);
            name = Path.of("standard input");
        } else if (Files.isReadable(name) && !Files.isRegularFile(name) && !Files.isDirectory(name)) {
            // Unlike a channel, it can tell whether a named pipe has bytes waiting.
            pipe = new PipeInput(new FileInputStream(name.toFile()), true);
        }
        boolean metres = map.units().isMetres();
        queries = pipe == null
                ? QueryFile.open(name, map.grid(), metres)
                : QueryFile.open(name, pipe, map.grid(), metres);
        return queries;
    }

    /** Has work finished whenever a pipe holds no further query. */
    void beforeWaiting(Flushable work) {
        if (pipe != null) {
            pipe.beforeWaiting(work);
        }
    }

    @Override
    public void close() throws IOException {
        if (queries != null) {
            queries.close();
        }
    }
}
