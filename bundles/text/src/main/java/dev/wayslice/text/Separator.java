package dev.wayslice.text;

import java.util.ArrayList;
import java.util.List;

/** What stands between the numbers of a line. */
public enum Separator {
    /** Semicolons, as from a spreadsheet that writes decimal commas. */
    SEMICOLON(';', "semicolons"),
    /** Commas. */
    COMMA(',', "commas"),
    /** Tabs. */
    TAB('\t', "tabs"),
    /** Any run of spaces and tabs. */
    SPACE(' ', "spaces");

    private final char mark;
    private final String plural;

    Separator(char mark, String plural) {
        this.mark = mark;
        this.plural = plural;
    }

    /** Returns the separator of a line of numbers. With any but {@link #COMMA}, a comma is a decimal comma. */
    public static Separator of(String line) {
        String text = line.strip();
        boolean comma = false;
        boolean tab = false;
        boolean space = false;
        boolean bareGap = false;
        boolean quoted = false;
        char last = ',';
        boolean afterGap = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            quoted ^= next == '"';
            if (!quoted && isGap(next)) {
                afterGap = true;
                tab |= next == '\t';
                space |= next != '\t';
                continue;
            }
            if (!quoted && next == ';' && i < text.length() - 1) {
                return SEMICOLON;
            }
            comma |= !quoted && next == ',';
            bareGap |= afterGap && last != ',' && next != ',' && next != ';';
            afterGap = false;
            last = next;
        }
        if (bareGap) {
            return tab && !space ? TAB : SPACE;
        }
        return last == ';' ? SEMICOLON : comma ? COMMA : SPACE;
    }

    /**
     * Returns a line's fields without the spaces and quotes around them. Empty fields at its end, which spreadsheets
     * add, are dropped, so a blank line has none.
     */
    public List<String> split(String line) {
        List<String> fields = new ArrayList<>();
        boolean quoted = false;
        int from = 0;
        for (int i = 0; i <= line.length(); i++) {
            char next = i < line.length() ? line.charAt(i) : mark;
            quoted ^= next == '"';
            if (i == line.length() || (!quoted && (this == SPACE ? isGap(next) : next == mark))) {
                if (this != SPACE || i > from) {
                    fields.add(field(line, from, i));
                }
                from = i + 1;
            }
        }
        while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
            fields.remove(fields.size() - 1);
        }
        return fields;
    }

    private static String field(String line, int start, int end) {
        int from = start;
        int to = end;
        while (from < to && isGap(line.charAt(from))) {
            from++;
        }
        while (from < to && isGap(line.charAt(to - 1))) {
            to--;
        }
        boolean quoted = to - from >= 2 && line.charAt(from) == '"' && line.charAt(to - 1) == '"';
        return quoted ? line.substring(from + 1, to - 1).strip() : line.substring(from, to);
    }

    /** Returns whether a character is a space, a tab, or the no-break space that a web page leaves. */
    public static boolean isGap(char character) {
        return character == ' ' || character == '\t' || character == '\u00a0';
    }

    /** Returns the character. */
    public char mark() {
        return mark;
    }

    /** Returns its name for a message, such as "commas". */
    public String plural() {
        return plural;
    }
}
