package dev.wayslice.loader.text.numbers;

import dev.wayslice.api.BadFileException;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;

/** Splits bracketed rows into words and punctuation. It holds no line, since JSON may put a whole map on one. */
final class BracketTokens {
    /** The kind of a token that is no punctuation. */
    static final int WORD = 'w';

    static final int END = -1;

    private static final int MAX_WORD = 400;

    private final Path file;
    private final Reader reader;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder word = new StringBuilder();
    private int at;
    private int end;
    private int line = 1;
    private int column = 1;
    private int tokenLine = 1;
    private int tokenColumn = 1;

    BracketTokens(Path file, Reader reader, int firstLine, int firstColumn) throws IOException {
        this.file = file;
        this.reader = reader;
        while ((line < firstLine || (line == firstLine && column < firstColumn)) && peek() != END) {
            advance();
        }
    }

    /** Moves on and returns the token's kind: a punctuation mark, {@link #WORD} or {@link #END}. */
    int next() throws IOException {
        boolean comment = false;
        for (int next = peek();
                next != END && (comment || next == '#' || next == '/' || isSpace(next));
                next = peek()) {
            comment = (comment || next == '#' || next == '/') && next != '\n' && next != '\r';
            advance();
        }
        int first = peek();
        if (first == END) {
            return END;
        }
        tokenLine = line;
        tokenColumn = column;
        word.setLength(0);
        do {
            word.append((char) peek());
            advance();
            if (word.length() > MAX_WORD) {
                throw fault("the value is over the limit of " + MAX_WORD + " characters; put commas between values.");
            }
        } while (!isPunctuation(first) && peek() != END && !isPunctuation(peek()) && !isSpace(peek()));
        return isPunctuation(first) ? first : WORD;
    }

    /** Returns the character straight after the token, or {@link #END}. */
    int peek() throws IOException {
        if (at == end) {
            TextLines.stopIfInterrupted();
            at = 0;
            end = Math.max(0, reader.read(buffer));
        }
        return at < end ? buffer[at] : END;
    }

    private void advance() throws IOException {
        char passed = buffer[at++];
        if (passed == '\n' || (passed == '\r' && peek() != '\n' && peek() != '\r')) {
            line++;
            column = 1;
        } else if (column < Integer.MAX_VALUE) {
            column++;
        }
    }

    private static boolean isSpace(int character) {
        return character == '\n' || character == '\r' || Separator.isGap((char) character);
    }

    private static boolean isPunctuation(int character) {
        return switch (character) {
            case '[', ']', '(', ')', '{', '}', ',', ';', '=' -> true;
            default -> false;
        };
    }

    String text() {
        return word.toString();
    }

    int line() {
        return tokenLine;
    }

    int column() {
        return tokenColumn;
    }

    BadFileException fault(String problem) {
        return new BadFileException(file, tokenLine, tokenColumn, problem);
    }
}
