package dev.wayslice.text;

import dev.wayslice.api.BadFileException;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Streams the lines of a text file, counts them, and refuses one that is too long before it fills the heap. */
public final class TextLines implements Closeable {
    /** The most characters that a line may have. */
    public static final int MAX_LENGTH = 16_000_000;

    private final Path file;
    private final Reader reader;
    private final char[] buffer = new char[1 << 14];
    private int at;
    private int end;
    private int number;

    // Returns are counted before they end lines, because Python's csv module on Windows ends a line with CR CR LF.
    private int emptyLinesAhead;

    private TextLines(Path file, Reader reader) {
        this.file = file;
        this.reader = reader;
    }

    /** Opens a file. */
    public static TextLines open(Path file) throws IOException {
        return open(file, Files.newInputStream(file));
    }

    /** Reads a stream, which is closed with the lines. The file only names it in messages. */
    public static TextLines open(Path file, InputStream bytes) throws IOException {
        return new TextLines(file, decode(bytes));
    }

    /** Returns the lines in the first bytes of a file; the last may be cut short. */
    public static List<String> of(Path file, byte[] head) {
        List<String> all = new ArrayList<>();
        try (TextLines lines = new TextLines(file, decode(new ByteArrayInputStream(head)))) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                all.add(line);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return all;
    }

    /** Returns bytes as text: UTF-8, or what a byte-order mark says. A malformed byte becomes U+FFFD. */
    public static Reader decode(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return marked.hasBOM()
                ? new InputStreamReader(marked, marked.getBOMCharsetName())
                : new InputStreamReader(marked, StandardCharsets.UTF_8);
    }

    /**
     * Returns the next line without its line end, or null after the last.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public @Nullable String next() throws IOException {
        if (emptyLinesAhead > 0) {
            emptyLinesAhead--;
            number++;
            return "";
        }
        if (!hasMore()) {
            return null;
        }
        number++;
        StringBuilder line = new StringBuilder();
        do {
            int from = at;
            int to = from;
            while (to < end && buffer[to] != '\n' && buffer[to] != '\r') {
                to++;
            }
            at = to;
            if (line.length() + to - from > MAX_LENGTH) {
                throw new BadFileException(
                        file,
                        "line " + number + " is over the limit of " + MAX_LENGTH
                                + " characters; write one row to a line.");
            }
            line.append(new String(buffer, from, to - from));
        } while (at == end && hasMore());
        skipLineEnd();
        return line.toString();
    }

    private void skipLineEnd() throws IOException {
        int returns = 0;
        while (hasMore() && buffer[at] == '\r') {
            at++;
            returns++;
        }
        if (hasMore() && buffer[at] == '\n') {
            at++;
        } else {
            emptyLinesAhead = Math.max(0, returns - 1);
        }
    }

    private boolean hasMore() throws IOException {
        if (at == end) {
            stopIfInterrupted();
            at = 0;
            end = Math.max(0, reader.read(buffer));
        }
        return at < end;
    }

    /** Throws a {@link CancellationException} if the thread is interrupted. */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Returns the number of the line last read, counted from 1. */
    public int number() {
        return number;
    }

    /** Returns the report of a fault in the line last read, at a column counted from 1. */
    public BadFileException fault(int column, String problem) {
        return new BadFileException(file, number, column, problem);
    }

    /** Returns a piece of a file in quotes, short and without control characters, for a message. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < Math.min(text.length(), 40); i++) {
            quoted.append(Character.isISOControl(text.charAt(i)) ? ' ' : text.charAt(i));
        }
        return quoted.append(text.length() > 40 ? "...\"" : "\"").toString();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
