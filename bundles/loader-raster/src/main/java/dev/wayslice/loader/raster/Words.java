package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.io.IOException;

/** Streams the words of a text file: whatever stands between spaces, tabs and line ends. */
final class Words {
    private final TextLines lines;
    private String line = "";
    private int start;
    private int end;

    Words(TextLines lines) {
        this.lines = lines;
    }

    /** Returns the next word, or the empty string after the last. */
    String next() throws IOException {
        while (true) {
            start = end;
            while (start < line.length() && isSpace(line.charAt(start))) {
                start++;
            }
            end = start;
            while (end < line.length() && !isSpace(line.charAt(end))) {
                end++;
            }
            if (end > start) {
                return line.substring(start, end);
            }
            String following = lines.next();
            if (following == null) {
                return "";
            }
            line = following;
            end = 0;
        }
    }

    private static boolean isSpace(char character) {
        return character <= ' ' || character == '\u00a0';
    }

    /** Returns a word's number. GDAL writes nan for a missing float. */
    double number(String word) throws BadFileException {
        double value = Numbers.parse(word);
        if (Double.isNaN(value) && !isNan(word)) {
            throw fault(TextLines.quote(word) + " is no number; write numbers with spaces between them.");
        }
        return value;
    }

    static boolean isNan(String word) {
        return word.equalsIgnoreCase("nan") || word.equalsIgnoreCase("-nan");
    }

    /** Returns the report of a fault in the last word. */
    BadFileException fault(String problem) {
        return lines.fault(start + 1, problem);
    }
}
