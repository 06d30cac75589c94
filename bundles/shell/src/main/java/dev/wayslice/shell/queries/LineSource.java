package dev.wayslice.shell.queries;

import dev.wayslice.api.BadFileException;
import dev.wayslice.text.TextLines;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A file's lines, with room to put some back. No line is read before it is needed, so a pipe is never waited for in vain. */
final class LineSource implements Closeable {
    private final Path file;
    private final TextLines lines;
    private final Deque<Line> returned = new ArrayDeque<>();
    private final long size;
    private long charactersRead;

    private LineSource(Path file, InputStream bytes, long size) throws IOException {
        this.file = file;
        this.lines = TextLines.open(file, bytes);
        this.size = size;
    }

    /** Opens a file, or refuses it with the reason. */
    static LineSource open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadFileException(file, "this is a folder; give a file.");
        }
        try {
            long size = Files.isRegularFile(file) ? Files.size(file) : 0;
            return new LineSource(file, Files.newInputStream(file), size);
        } catch (NoSuchFileException missing) {
            throw new BadFileException(file, "no such file; check its name and folder.");
        } catch (AccessDeniedException denied) {
            throw new BadFileException(file, "permission to read it is denied; change its permissions.");
        }
    }

    /** Reads a stream of unknown length, under a name for messages. */
    static LineSource of(Path name, InputStream bytes) throws IOException {
        return new LineSource(name, bytes, 0);
    }

    /** Returns the next line, or null after the last. */
    @Nullable
    Line next() throws IOException {
        if (!returned.isEmpty()) {
            return returned.pop();
        }
        String text = lines.next();
        if (text == null) {
            return null;
        }
        charactersRead += text.length() + 1;
        return new Line(lines.number(), text.replace('\u00a0', ' '));
    }

    /** Skips blank lines, and the rows of bare separators that a spreadsheet leaves. */
    @Nullable
    Line nextFilled() throws IOException {
        for (Line line = next(); line != null; line = next()) {
            for (int i = 0; i < line.text().length(); i++) {
                if (" \t,;\"\u001a".indexOf(line.text().charAt(i)) < 0) {
                    return line;
                }
            }
        }
        return null;
    }

    /** Skips comments too. */
    @Nullable
    Line nextUncommented() throws IOException {
        Line line = nextFilled();
        while (line != null && isComment(line)) {
            line = nextFilled();
        }
        return line;
    }

    /** A spreadsheet's #N/A or #REF! is a broken record, and must not vanish as a comment. */
    static boolean isComment(Line line) {
        return line.text().startsWith("#") && !line.text().matches("#(N/A|[A-Z/0]+[!?]).*");
    }

    /** Makes a line the next one again. */
    void putBack(Line line) {
        returned.push(line);
    }

    Path file() {
        return file;
    }

    /** Returns the file's size in bytes, or 0 for a pipe. */
    long size() {
        return size;
    }

    long charactersRead() {
        return charactersRead;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
