package dev.wayslice.shell.command;

import dev.wayslice.api.coverage.CoveragePlanner;
import dev.wayslice.api.field.FieldPlanner;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.api.scenes.MapGenerator;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.api.tour.TourPlanner;
import dev.wayslice.shell.bench.BenchDurations;
import dev.wayslice.shell.gogo.GridConverter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;

/** A real Gogo session with the commands, the engine and every plug-in, in a folder of its own. */
public final class Gogo implements AutoCloseable {
    private static final BenchDurations QUICK = new BenchDurations(5_000_000, 5_000_000, 60_000_000_000L);

    private final CommandProcessorImpl processor = new CommandProcessorImpl(null);
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Path folder;
    private final CommandSession session;

    Gogo(Path folder) {
        this(folder, Pathfinder.create());
    }

    Gogo(Path folder, Pathfinder pathfinder) {
        this.folder = folder;
        processor.addConverter(new GridConverter());
        session = processor.createSession(InputStream.nullInputStream(), out, err);
        session.currentDir(folder);
        SolveCommand solve = new SolveCommand(pathfinder);
        solve.tours = TourPlanner.create();
        set("solve", solve);
        set("field", new FieldCommand(pathfinder, FieldPlanner.create()));
        set("matrix", new MatrixCommand(pathfinder, MatrixPlanner.create()));
        set("batch", new BatchCommand(pathfinder));
        setBench(pathfinder, QUICK);
        set("load", new LoadCommand(pathfinder));
        set("show", new ShowCommand(pathfinder));
        set("slice", new SliceCommand(pathfinder));
        set("draw", new DrawCommand(pathfinder));
        set("generate", new GenerateCommand(pathfinder, MapGenerator.create()));
        set("cover", new CoverCommand(pathfinder, CoveragePlanner.create()));
        set("serve", new ServeCommand(pathfinder, null));
        set("plugins", new PluginsCommand(pathfinder));
    }

    /** Adds or replaces a command. */
    void set(String name, Function command) {
        Function passingText = (caller, words) -> {
            words.replaceAll(word -> word instanceof CharSequence ? word.toString() : word);
            return command.execute(caller, words);
        };
        session.put(name, passingText);
    }

    public void setBench(Pathfinder pathfinder, BenchDurations durations) {
        set("bench", new BenchCommand(pathfinder, durations));
    }

    public CommandSession session() {
        return session;
    }

    public Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    public String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    public Run run(String line) throws Exception {
        out.reset();
        err.reset();
        Object value = session.execute(line);
        return new Run(
                (Integer) session.get(Command.STATUS),
                out.toString(StandardCharsets.UTF_8),
                err.toString(StandardCharsets.UTF_8),
                value);
    }

    @Override
    public void close() {
        processor.stop();
    }
}
