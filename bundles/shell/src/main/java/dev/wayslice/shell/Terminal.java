package dev.wayslice.shell;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Wording;
import dev.wayslice.api.service.Pathfinder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one command prints: results to standard output, and everything else to standard error. */
final class Terminal implements AutoCloseable {
    private final PrintStream out;
    private final PrintStream err;
    private final @Nullable ProgressBar progress;
    private Wording wording = FlagWording.IN_CELLS;

    Terminal(PrintStream out, PrintStream err, @Nullable ProgressBar progress) {
        this.out = out;
        this.err = err;
        this.progress = progress;
        if (progress != null) {
            progress.start();
        }
    }

    /** Returns how this command's messages spell options and cells. */
    Wording wording() {
        return wording;
    }

    /** Sets the wording, once the map's units are known. */
    void use(Wording wording) {
        this.wording = wording;
    }

    /** Prints lines of a result. */
    void print(Object lines) throws IOException {
        byte[] bytes = (lines + "\n").getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    /** Prints a drawing in a renderer's format, and returns what the format loses. */
    List<String> print(Pathfinder pathfinder, Drawing drawing, String format) throws IOException {
        OutputStream buffered = new BufferedOutputStream(results(), 1 << 16);
        List<String> losses = pathfinder.render(drawing, format, buffered);
        buffered.flush();
        return losses;
    }

    /** Returns standard output as a stream that reports failure, as a {@link PrintStream} does not. */
    OutputStream results() {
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
    void tell(String sentence) {
        byte[] bytes = (sentence + "\n").getBytes(StandardCharsets.UTF_8);
        send(err, bytes, 0, bytes.length);
    }

    /** Prints assumptions, each a clause without a full stop. */
    void note(List<String> clauses) {
        for (String clause : clauses) {
            tell("Note: " + clause + ".");
        }
    }

    /** Prints warnings, each a clause without a full stop. */
    void warn(List<String> clauses) {
        for (String clause : clauses) {
            tell("Warning: " + clause + ".");
        }
    }

    /** Says what the command is busy with, when there is no telling how long it will take. */
    void busy(String activity) {
        busy(activity, Double.NaN);
    }

    /** Says what the command is busy with, and what fraction of it is done. */
    void busy(String activity, double done) {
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
