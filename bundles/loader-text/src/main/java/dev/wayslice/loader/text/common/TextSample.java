package dev.wayslice.loader.text.common;

import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The first lines of a text file, from which a loader recognises its format. */
public final class TextSample {
    private static final Pattern BRACKETS_START = Pattern.compile("\\s*([\\w.]+\\s*=\\s*)?([\\w.]+\\()?\\s*[\\[(]\\s*"
            + "($|[\\[(\\]#\"']|[-+\\d.][-+\\d.e]*([\\s,\\]]|$)|(?i:true|false|inf|array|np\\.))");
    private static final int BYTES = 4096;

    private final List<String> lines;

    public TextSample(Path file, byte[] bytes) {
        lines = TextLines.of(file, bytes);
    }

    public static TextSample read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new TextSample(file, in.readNBytes(BYTES));
        }
    }

    /** Returns what is wrong with a file that is plainly something else, or null. */
    @Nullable
    public String whyNoMap() {
        String first = "";
        for (String line : lines) {
            first = first.isEmpty() ? line.strip().toLowerCase(Locale.ROOT) : first;
            for (int i = 0; i < line.length(); i++) {
                if (line.charAt(i) < '\t') {
                    return "it is a binary file in no known map format, or a corrupt one; save a picture as PNG, a"
                            + " spreadsheet as CSV, an array with numpy.savetxt and text as UTF-8.";
                }
            }
        }
        if ((first.equals("version 1") || first.equals("version 1.0")) && hasScenario()) {
            return "it is a MovingAI scenario, a list of queries; give the .map file as the map, and this file after it"
                    + " to batch or bench.";
        }
        if (first.startsWith("{")) {
            return "it is a JSON object, not a map; give an array of rows, such as [[0,1],[0,0]].";
        }
        if (first.startsWith("<") || first.startsWith("%pdf")) {
            return "it is a web page, an SVG drawing or a PDF, not a map; save the picture in it as PNG.";
        }
        return null;
    }

    /** Distinguishes a scenario, whose lines name a map, from a grid whose title is "Version 1". */
    private boolean hasScenario() {
        for (String line : lines) {
            if (!line.isBlank() && !line.strip().toLowerCase(Locale.ROOT).startsWith("version")) {
                List<String> fields = Separator.SPACE.split(line);
                return fields.size() >= 9 && ValueSyntax.isWord(fields.get(1)) && !ValueSyntax.isWord(fields.get(0));
            }
        }
        return true;
    }

    /** Returns the line, counted from 1, on which bracketed rows start, or 0 if there are none. */
    public int bracketLine() {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if ((line.indexOf('[') >= 0 || line.indexOf('(') >= 0)
                    && BRACKETS_START.matcher(line).lookingAt()) {
                return i + 1;
            }
            if (isDrawn(line) || ValueSyntax.isRow(line)) {
                break;
            }
        }
        return 0;
    }

    /** Returns the lines above one, which is counted from 1. */
    public List<String> above(int line) {
        return lines.subList(0, line - 1);
    }

    /** Returns whether the rows are numbers. The lines vote, so that a title or one bad row does not decide. */
    public boolean holdsNumbers() {
        int numeric = 0;
        int drawn = 0;
        for (String line : lines) {
            if (isDrawn(line)) {
                drawn++;
            } else if (ValueSyntax.isRow(line)) {
                numeric++;
            }
        }
        return (numeric > 0 && numeric >= drawn) || bracketLine() > 0;
    }

    private static boolean isDrawn(String line) {
        return !line.isBlank() && !line.strip().equals("#") && MapSymbol.areAllKnown(line);
    }
}
