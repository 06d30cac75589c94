package dev.wayslice.shell.queries;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Hands a parser one line at a time, so that it takes no more of a file than the record that it is reading. */
abstract class LineFeed extends Reader {
    private String text = "";
    private int at;

    /** Returns the line that follows those given so far, or null to end the parser's input. */
    abstract @Nullable String further() throws IOException;

    /** Sets the line that the parser gets next. */
    final void give(String line) {
        text = line + "\n";
        at = 0;
    }

    @Override
    public final int read(char[] into, int offset, int length) throws IOException {
        if (at == text.length()) {
            String line = further();
            if (line == null) {
                return -1;
            }
            give(line);
        }
        int count = Math.min(length, text.length() - at);
        text.getChars(at, at + count, into, offset);
        at += count;
        return count;
    }

    @Override
    public final void close() {
        // The lines belong to their source.
    }
}
