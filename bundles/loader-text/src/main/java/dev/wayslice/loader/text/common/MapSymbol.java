package dev.wayslice.loader.text.common;

import dev.wayslice.text.Numbers;

/** What a character of a drawn map usually stands for. */
public enum MapSymbol {
    WALL,
    DOT,
    SPACE,
    START,
    GOAL,
    UNKNOWN;

    public static MapSymbol of(char character) {
        return switch (character) {
            case '#', 'X', 'x', '+', '-', '|', '\u2588', '\u2593', '\u25a0' -> WALL;
            case '.', '\u00b7' -> DOT;
            case ' ', '\u00a0' -> SPACE;
            case 'S', 's' -> START;
            case 'G', 'g', 'E', 'e' -> GOAL;
            // Unicode's box-drawing lines.
            default -> character >= '\u2500' && character <= '\u257f' ? WALL : UNKNOWN;
        };
    }

    /** Returns text without the unseen selectors that follow some emoji. */
    public static String withoutSelectors(String text) {
        return text.replace("\ufe0f", "");
    }

    /** Returns whether every character of a line stands for a cell. */
    static boolean areAllKnown(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (of(line.charAt(i)) == UNKNOWN) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a line is words or figures, and not a row with a slip in it. */
    public static boolean isTitle(String line) {
        boolean drawn = false;
        boolean written = false;
        char stranger = 0;
        int wordLength = 0;
        boolean twoStrangers = false;
        for (int i = 0; i < line.length(); i++) {
            char character = line.charAt(i);
            MapSymbol letter = of(character);
            drawn |= letter == WALL || letter == DOT;
            if (!Character.isLetterOrDigit(character)) {
                wordLength = 0;
                stranger = 0;
                twoStrangers = false;
                continue;
            }
            wordLength++;
            if (letter == UNKNOWN) {
                twoStrangers |= stranger != 0 && stranger != character;
                stranger = character;
                written = true;
            }
            if (twoStrangers && wordLength >= 3) {
                return true;
            }
        }
        return written && isCaption(line, drawn);
    }

    /** Takes "5 x 5" and "No. 7", but not "ooo", which may be a row of some other floor. */
    private static boolean isCaption(String line, boolean drawn) {
        int known = 0;
        int unknown = 0;
        boolean varied = false;
        for (int i = 0; i < line.length(); i++) {
            MapSymbol letter = of(line.charAt(i));
            unknown += letter == UNKNOWN ? 1 : 0;
            known += letter == UNKNOWN || letter == SPACE ? 0 : 1;
            varied |= line.charAt(i) != line.charAt(0);
        }
        return varied && unknown > known && (!drawn || line.indexOf(' ') > 0 || Numbers.isDigit(line.charAt(0)));
    }
}
