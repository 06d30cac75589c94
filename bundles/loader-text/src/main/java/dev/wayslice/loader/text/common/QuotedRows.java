package dev.wayslice.loader.text.common;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rows of a drawing that a program holds as strings, or as lists of single characters. */
public final class QuotedRows {
    private static final Pattern STRING_OR_CLOSE = Pattern.compile("\"([^\"]*)\"|'([^']*)'|[\\]})]");
    private static final int MOST_SYMBOLS = 8;

    private final StringBuilder cells = new StringBuilder();

    /** Returns whether some lines hold such rows: strings of one length, of few symbols, that are mostly no digits. */
    static boolean areIn(List<String> lines) {
        StringBuilder all = new StringBuilder();
        Map<Integer, Integer> lengths = new HashMap<>();
        int strings = 0;
        int written = 0;
        for (String line : lines) {
            written += line.strip().length();
            for (Matcher part = STRING_OR_CLOSE.matcher(line); part.find(); ) {
                String text = text(part);
                if (text != null && (text.length() < 2 || ValueSyntax.isWord(text))) {
                    all.append(text);
                    lengths.merge(Math.max(1, text.codePointCount(0, text.length())), 1, Integer::sum);
                    strings++;
                }
            }
        }
        return strings >= 2
                && 4 * Collections.max(lengths.values()) >= 3 * strings
                && 2 * (all.length() + 3 * strings) >= written
                && !ValueSyntax.isMostlyDigits(all.toString())
                && all.codePoints().distinct().count() <= MOST_SYMBOLS;
    }

    private static @Nullable String text(Matcher part) {
        String text = part.group(1) != null ? part.group(1) : part.group(2);
        return text == null ? null : MapSymbol.withoutSelectors(text);
    }

    /** Returns the rows that end on a line. */
    public List<String> rowsOf(String line) {
        List<String> rows = new ArrayList<>();
        int singles = 0;
        for (Matcher part = STRING_OR_CLOSE.matcher(line); part.find(); ) {
            String text = text(part);
            if (text == null) {
                endRow(rows);
            } else if (text.codePointCount(0, text.length()) > 1) {
                rows.add(text.endsWith("\\n") ? text.substring(0, text.length() - 2) : text);
            } else {
                cells.append(text.isEmpty() ? " " : text);
                singles++;
            }
        }
        // Indented JSON has one cell to a line, and its rows end at their brackets.
        if (singles > 1) {
            endRow(rows);
        }
        return rows;
    }

    private void endRow(List<String> rows) {
        if (cells.length() > 0) {
            rows.add(cells.toString());
            cells.setLength(0);
        }
    }
}
