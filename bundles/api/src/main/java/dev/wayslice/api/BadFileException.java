package dev.wayslice.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * A file that is missing, corrupt, ambiguous, over a limit or cannot be written. The message is a sentence for the user
 * that starts with the file and, where there is one, the line.
 */
public final class BadFileException extends IOException {
    private static final long serialVersionUID = 1L;

    /** The file's name. */
    private final String file;

    /** The line, counted from 1, or 0 for the file as a whole. */
    private final int line;

    /** The file, the cause and the remedy. */
    private final Message explanation;

    /** Reports a fault of the whole file, as {@code FILE: PROBLEM}. */
    public BadFileException(Path file, String problem) {
        this(file, Message.of(problem));
    }

    /** Reports a fault of the whole file, with the options that would mend it. */
    public BadFileException(Path file, Message problem) {
        this(file, 0, Message.of(file, ": ", problem));
    }

    /** Reports a fault at a line and column, both counted from 1, as {@code FILE: line 2, column 5: PROBLEM}. */
    public BadFileException(Path file, int line, int column, String problem) {
        this(file, line, column, Message.of(problem));
    }

    /** Reports a fault at a line and column, both counted from 1, with the options that would mend it. */
    public BadFileException(Path file, int line, int column, Message problem) {
        this(file, line, Message.of(file, ": line ", line, ", column ", column, ": ", problem));
    }

    private BadFileException(Path file, int line, Message explanation) {
        super(explanation.toString());
        this.file = file.toString();
        this.line = line;
        this.explanation = explanation;
    }

    /** Returns the message with the options that it names, for a front end to put in its own words. */
    public Message explanation() {
        return explanation;
    }

    /** Returns the file as it was named. */
    public String file() {
        return file;
    }

    /** Returns the line of the fault, counted from 1, if it has one. */
    public OptionalInt line() {
        return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
    }
}
