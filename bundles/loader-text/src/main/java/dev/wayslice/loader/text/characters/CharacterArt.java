package dev.wayslice.loader.text.characters;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Reading;
import dev.wayslice.loader.text.common.MapSymbol;
import dev.wayslice.loader.text.common.TitleLines;
import dev.wayslice.loader.text.common.WallRows;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the lines of a drawn map as rows of cells. */
final class CharacterArt {
    /** The separator of a drawing in which every character is a cell. */
    static final char AS_DRAWN = 0;

    private final Path file;
    private final TextLines lines;
    private final CharacterCells cells;
    private char separator;
    private Reading reading = Reading.none();

    private CharacterArt(Path file, TextLines lines, char separator) {
        this.file = file;
        this.lines = lines;
        this.cells = new CharacterCells(file);
        this.separator = separator;
    }

    static CharacterArt read(Path file, char separator) throws IOException {
        try (TextLines lines = TextLines.open(file)) {
            CharacterArt art = new CharacterArt(file, lines, separator);
            art.readRows(art.skipTitles());
            return art;
        }
    }

    /** Skips titles and their underlines, and returns the first line to read, having added any rows above it. */
    private String skipTitles() throws IOException {
        List<String> above = new ArrayList<>();
        int titleLine = -1;
        String rule = null;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (rule != null && line.strip().matches("\\|.*|.*\\|")) {
                // With side walls below them, the dashes were a top wall.
                cells.add(rule, lines);
                return line;
            }
            rule = null;
            if (lines.number() == titleLine + 1 && line.strip().matches("-{3,}|={3,}")) {
                rule = line.contains("-") ? line : null;
            } else if (line.isBlank() || Separator.of(line).split(line).isEmpty()) {
                if (!line.isEmpty() || !above.isEmpty()) {
                    WallRows.checkSize(file, 1, above.size() + 1L);
                    above.add(line);
                }
            } else if (!MapSymbol.isTitle(line)) {
                separator = separator == AS_DRAWN ? spreadsheetSeparator(line) : separator;
                for (String blank : above) {
                    cells.add(" ".repeat(withoutSeparators(blank).length()), lines);
                }
                return line;
            } else if (reading.notes().size() < TitleLines.MOST) {
                reading = reading.withNote(TitleLines.note(lines.number(), line));
                titleLine = lines.number();
                above.clear();
            } else {
                break;
            }
        }
        throw reading.notes().isEmpty() ? TitleLines.empty(file) : TitleLines.noGrid(file);
    }

    private void readRows(String first) throws IOException {
        long emptyLines = 0;
        for (String line = first; line != null; line = lines.next()) {
            if (line.isEmpty()) {
                emptyLines++;
                continue;
            }
            // Between rows, an empty line is a row of spaces that an editor trimmed.
            for (; emptyLines > 0; emptyLines--) {
                cells.add("", lines);
            }
            cells.add(withoutSeparators(line), lines);
        }
    }

    /** Returns what separates the cells of a maze typed into a spreadsheet, one letter or none to a cell. */
    private static char spreadsheetSeparator(String line) {
        for (char mark : new char[] {',', ';', '\t'}) {
            boolean single = line.indexOf(mark) >= 0;
            for (int i = 1; single && i < line.length(); i++) {
                single = line.charAt(i) == mark || line.charAt(i - 1) == mark;
            }
            if (single) {
                return mark;
            }
        }
        return AS_DRAWN;
    }

    private String withoutSeparators(String line) throws BadFileException {
        if (separator == AS_DRAWN) {
            return withoutLastTabs(line);
        }
        StringBuilder row = new StringBuilder();
        int at = 0;
        while (at <= line.length()) {
            boolean blank = at == line.length() || (separator != ' ' && line.charAt(at) == separator);
            if (!blank && at + 1 < line.length() && line.charAt(at + 1) != separator) {
                throw lines.fault(row.length() + 1, "the cell holds more than one character; " + MapSymbol.HELP + ".");
            }
            if (at < line.length() || separator != ' ') {
                row.append(blank ? ' ' : line.charAt(at));
            }
            at += blank ? 1 : 2;
        }
        return row.toString();
    }

    private static String withoutLastTabs(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\t') {
            end--;
        }
        return line.substring(0, end);
    }

    /** Returns whether a space follows every cell, as {@code print(*row)} leaves it. */
    boolean isSpacedOut() {
        return separator == AS_DRAWN && cells.isSpacedOut();
    }

    Grid toGrid(LoadOptions options) {
        if (separator == ' ') {
            reading = reading.withNote("the spaces between the characters were read as separators, not as floor");
        }
        return cells.toGrid(reading, options);
    }
}
