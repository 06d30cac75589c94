package dev.wayslice.shell.report;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Wording;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.FlagWording;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.Units;
import dev.wayslice.shell.options.Syntax;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one command prints: results to standard output, and everything else to standard error. */
public final class Terminal implements AutoCloseable {
    private final PrintStream out;
    private final PrintStream err;
    private final @Nullable ProgressBar progress;
    private Wording wording = new FlagWording(Syntax.DASHES, Units.CELLS);

    /** Starts the progress bar, if there is one. */
    public Terminal(PrintStream out, PrintStream err, @Nullable ProgressBar progress) {
        this.out = out;
        this.err = err;
        this.progress = progress;
        if (progress != null) {
            progress.start();
        }
    }

    /** Returns how this command's messages spell options and cells. */
    public Wording wording() {
        return wording;
    }

    /** Sets the wording, once the map's units are known. */
    public void use(Wording wording) {
        this.wording = wording;
    }

    /** Prints lines of a result. */
    public void print(Object lines) throws IOException {
        byte[] bytes = (lines + "\n").getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    /** Prints a drawing in a renderer's format, and returns what the format loses. */
    public List<String> print(Pathfinder pathfinder, Drawing drawing, String format) throws IOException {
        OutputStream buffered = new BufferedOutputStream(results(), 1 << 16);
        List<String> losses = pathfinder.render(drawing, format, buffered);
        buffered.flush();
        return losses;
    }

    /** Returns standard output as a stream that reports failure, as a {@link PrintStream} does not. */
    public OutputStream results() {
        return new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                Terminal.this.write(bytes, offset, length);
            }
        };
    }

    private void write(byte[] bytes, int offset, int length) throws IOException {
        send(out, bytes, offset, length);
        if (out.checkError()) {
            throw new IOException("standard output is closed or full");
        }
    }

    /** Prints a sentence for the user on standard error. */
    public void tell(String sentence) {
        byte[] bytes = (sentence + "\n").getBytes(StandardCharsets.UTF_8);
        send(err, bytes, 0, bytes.length);
    }

    /** Prints assumptions, each a clause without a full stop. */
    public void note(List<String> clauses) {
        for (String clause : clauses) {
            tell("Note: " + clause + ".");
        }
    }

    /** Prints warnings, each a clause without a full stop. */
    public void warn(List<String> clauses) {
        for (String clause : clauses) {
            tell("Warning: " + clause + ".");
        }
    }

    /** Prints how a map was read, for a command that has no summary to list it in. */
    public void tellReading(LoadedMap map) {
        note(map.assumptions());
        warn(map.warnings());
    }

    /** Says what the command is busy with, when its duration is unknown. */
    public void busy(String activity) {
        busy(activity, Double.NaN);
    }

    /** Says what the command is busy with, and what fraction of it is done. */
    public void busy(String activity, double done) {
        if (progress != null) {
            progress.show(activity, done);
        }
    }

    private void send(PrintStream stream, byte[] bytes, int offset, int length) {
        // Printing to one of Gogo's channels with the interrupt flag set would close it.
        boolean interrupted = Thread.interrupted();
        if (progress != null) {
            progress.hide();
        }
        stream.write(bytes, offset, length);
        stream.flush();
        if (progress != null) {
            progress.allow(length == 0 || bytes[offset + length - 1] == '\n');
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        if (progress != null) {
            progress.stop();
        }
    }
}
