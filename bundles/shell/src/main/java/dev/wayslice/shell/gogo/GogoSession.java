package dev.wayslice.shell.gogo;

import dev.wayslice.api.Grid;
import dev.wayslice.shell.options.HeldMaps;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.Outputs;
import dev.wayslice.shell.report.ProgressBar;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Job;
import org.apache.felix.service.command.Process;
import org.jspecify.annotations.Nullable;

/** The Gogo session that a command runs in, and the job that runs it, which a direct call does not have. */
public final class GogoSession implements HeldMaps {
    private static final int OUT = 1;
    private static final int ERR = 2;
    private static final int MOST_NESTING = 3;

    private final CommandSession session;
    private final @Nullable Process process = Process.Utils.current();

    /** Takes the session, and the job that runs on this thread. */
    public GogoSession(CommandSession session) {
        this.session = session;
    }

    /** Returns the session's folder; as the empty path if it is the program's, so that messages name files as typed. */
    public Path folder() {
        Path here = Path.of("");
        Path current = session.currentDir();
        return current == null || current.equals(here.toAbsolutePath()) ? here : current;
    }

    @Override
    public @Nullable String variableReadFrom(Path file) throws IOException {
        if (session.get(".variables") instanceof Collection<?> names) {
            for (Object name : names.toArray()) {
                if (wasReadFrom(session.get(name.toString()), file, MOST_NESTING)) {
                    return name.toString();
                }
            }
        }
        return null;
    }

    /** Looks into Gogo's lists and maps too, to a depth that ends the search in one that holds itself. */
    private static boolean wasReadFrom(@Nullable Object value, Path file, int depth) throws IOException {
        if (value instanceof Grid map) {
            for (Path source : map.reading().sources()) {
                if (Outputs.wouldReplace(file, source)) {
                    return true;
                }
            }
        } else if (value instanceof Map<?, ?> entries) {
            return wasReadFrom(entries.values(), file, depth);
        } else if (value instanceof Collection<?> items && depth > 0) {
            for (Object item : items.toArray()) {
                if (wasReadFrom(item, file, depth - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns whether a map that the command returns can be kept, as it cannot after a direct call. */
    public boolean keepsMaps() {
        return process != null;
    }

    /** Returns the streams of a command, with a progress bar if a person is watching. */
    public Terminal openTerminal(String command) {
        PrintStream out = process == null ? System.out : process.out();
        PrintStream err = process == null ? System.err : process.err();
        // Gogo's own stream is a channel, which Ctrl-C in the middle of a write would close for good.
        if (process != null && !isRedirected(OUT)) {
            out = session.getConsole();
        }
        return new Terminal(out, err, isWatched() ? new ProgressBar(command, err) : null);
    }

    private boolean isWatched() {
        // The launcher sets the property; other hosts keep JLine's terminal in the session.
        String known = System.getProperty("wayslice.terminal.err");
        boolean terminal = known != null
                ? Boolean.parseBoolean(known)
                : session.get(".terminal") != null || session.get(".jline.terminal") != null;
        // A later stage of a pipeline would print over the bar.
        boolean piped = process != null && process.job().processes().size() > 1;
        return terminal && !isRedirected(ERR) && !piped;
    }

    /** Returns whether a stream of this command, or of one that it is nested in, goes into a pipe or a file. */
    private boolean isRedirected(int stream) {
        if (process == null) {
            return false;
        }
        for (Job outer = process.job().parent(); outer != null; outer = outer.parent()) {
            for (Process stage : outer.processes()) {
                if (!stage.isTty(stream)) {
                    return true;
                }
            }
        }
        return !process.isTty(stream);
    }

    /**
     * Returns the value for a command that made no map. Gogo assigns whatever comes back, so a failed {@code m = draw
     * $m} hands back what {@code m} held. Any other failure is marked, for {@code &&} and {@code ||}.
     */
    public @Nullable Object finishWithoutMap(Exit exit) {
        if (process == null || exit == Exit.DONE) {
            return null;
        }
        Job job = process.job();
        Object before = assignedMap(job);
        if (before == null && job.parent() != null) {
            before = assignedMap(job.parent());
        }
        if (before == null) {
            process.error(exit.code());
        }
        return before;
    }

    private @Nullable Object assignedMap(Job job) {
        String[] words = job.command().toString().strip().split("\\s+", 3);
        return words.length == 3 && words[1].equals("=") && session.get(words[0]) instanceof Grid map ? map : null;
    }
}
