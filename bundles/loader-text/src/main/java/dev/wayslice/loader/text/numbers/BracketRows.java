package dev.wayslice.loader.text.numbers;

import dev.wayslice.api.BadFileException;
import dev.wayslice.loader.text.common.TextSample;
import dev.wayslice.loader.text.common.TitleLines;
import dev.wayslice.loader.text.common.ValueSyntax;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads rows in brackets: lists and tuples as Python prints them, numpy's {@code str} and {@code repr}, a JSON array
 * of rows, and an array in braces as Java or C declares it. Commas are optional, and calls such as {@code array(...)} and {@code np.int64(...)}
 * stand for what they hold.
 */
final class BracketRows {
    private static final Pattern WRAPPER =
            Pattern.compile("(np\\.|numpy\\.|torch\\.)?(array|matrix|tensor|(float|u?int|bool_?)\\d*)");
    private static final int MAX_CALLS = 4;

    private final BracketTokens tokens;
    private final NumberGrid grid;

    /** How many lists lie round each value, once the first has been seen. */
    private int valueDepth;

    private int outerLists;
    private int calls;

    private BracketRows(BracketTokens tokens, NumberGrid grid) {
        this.tokens = tokens;
        this.grid = grid;
    }

    static void read(Path file, int firstLine, String firstText, NumberGrid grid) throws IOException {
        try (Reader reader = TextLines.decode(Files.newInputStream(file))) {
            Matcher declaration = TextSample.DECLARATION.matcher(firstText);
            int firstColumn = declaration.lookingAt() ? declaration.end() + 1 : 1;
            BracketRows rows = new BracketRows(new BracketTokens(file, reader, firstLine, firstColumn), grid);
            rows.readAll();
            if (rows.valueDepth == 1 && rows.outerLists == 1) {
                throw new BadFileException(file, "it holds one flat list; give a list of rows, such as [[0,1],[0,0]].");
            }
        }
    }

    private void readAll() throws IOException {
        for (int kind = tokens.next(); kind != BracketTokens.END; kind = tokens.next()) {
            boolean words = kind == '}' || (kind == BracketTokens.WORD && ValueSyntax.isWord(tokens.text()));
            if (words && (valueDepth == 2 || (outerLists > 1 && tokens.peek() != '('))) {
                grid.note(TitleLines.below(tokens.line(), tokens.text()));
                return;
            }
            if (kind != ',' && kind != ';') {
                if (valueDepth == 2) {
                    throw tokens.fault("more follows the end of the grid; keep one grid to a file.");
                }
                readItem(kind, 0);
                outerLists++;
            }
        }
    }

    private void readItem(int kind, int depth) throws IOException {
        if (kind == '[' || kind == '(' || kind == '{') {
            readList(kind == '[' ? ']' : kind == '(' ? ')' : '}', depth + 1);
        } else if (kind == BracketTokens.WORD && tokens.peek() == '(') {
            readCall(depth);
        } else if (kind == BracketTokens.WORD) {
            readValue(depth);
        } else if (kind == BracketTokens.END) {
            throw tokens.fault("the file is cut off before the closing bracket; save it again.");
        } else {
            throw tokens.fault(
                    kind == ','
                            ? ValueSyntax.problem("")
                            : TextLines.quote(tokens.text()) + " is out of place; write rows as [[0,1],[0,0]].");
        }
    }

    private void readList(char close, int depth) throws IOException {
        if (depth > (valueDepth == 0 ? 2 : valueDepth)) {
            throw tokens.fault("a list stands where a number should; give rows of numbers, such as [[0,1],[0,0]].");
        }
        for (int kind = tokens.next(); kind != close; ) {
            readItem(kind, depth);
            kind = tokens.next();
            kind = kind == ',' ? tokens.next() : kind;
        }
        if (depth == valueDepth || depth == 2) {
            grid.endRow(tokens.line(), tokens.column());
        }
    }

    private void readCall(int depth) throws IOException {
        if (!WRAPPER.matcher(tokens.text()).matches() || ++calls > MAX_CALLS) {
            throw tokens.fault(ValueSyntax.problem(tokens.text()));
        }
        tokens.next();
        readItem(tokens.next(), depth);
        int kind = tokens.next();
        if (kind != ')' && kind != ',' && kind != BracketTokens.END) {
            throw tokens.fault("a closing bracket is missing before this; add it.");
        }
        // The other arguments, such as dtype=uint8, say nothing about the map.
        for (int open = 1; kind != ')' || --open > 0; kind = tokens.next()) {
            open += kind == '(' ? 1 : 0;
            if (kind == BracketTokens.END || kind == '[' || kind == ']') {
                throw tokens.fault("a closing bracket is missing, or the file is cut off; save it again.");
            }
        }
        calls--;
    }

    private void readValue(int depth) throws BadFileException {
        String text = tokens.text();
        // One level up, "0110" would be a whole row.
        double value = ValueSyntax.of(depth == 2 || calls > 0 ? bare(text) : text);
        if (Double.isNaN(value) && !grid.addSymbol(bare(text), tokens.line(), tokens.column())) {
            throw tokens.fault(ValueSyntax.problem(bare(text)));
        }
        valueDepth = valueDepth == 0 ? depth : valueDepth;
        if (depth == 0 || depth != valueDepth) {
            throw tokens.fault("this number is in no row; give a list of rows, such as [[0,1],[0,0]].");
        }
        if (!Double.isNaN(value)) {
            grid.add(value, tokens.line(), tokens.column());
        }
    }

    /** Returns a word without its quotes, or without the module in {@code math.inf}. */
    private static String bare(String word) {
        char first = word.charAt(0);
        if ((first == '"' || first == '\'') && word.length() > 1 && word.charAt(word.length() - 1) == first) {
            return word.substring(1, word.length() - 1);
        }
        return word.equals("np.inf") || word.equals("math.inf") ? "inf" : word;
    }
}
