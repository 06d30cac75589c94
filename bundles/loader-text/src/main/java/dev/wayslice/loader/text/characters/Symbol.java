package dev.wayslice.loader.text.characters;

import dev.wayslice.loader.text.common.MapSymbol;
import dev.wayslice.loader.text.common.Role;
import dev.wayslice.text.TextLines;
import org.jspecify.annotations.Nullable;

/** A character of a drawing: where it occurs, and what it has been taken for. */
final class Symbol {
    final String text;
    final int firstLine;
    final int firstColumn;

    /** How many cells hold it. Spaces count only between other characters. */
    long count;

    /** How many of those are on the drawing's outline. */
    long onOutline;

    @Nullable
    Role role;

    double cost = 1;

    /** 1 for a wall and otherwise 0, once the roles are settled. */
    long wallBit;

    Symbol(int character, int firstLine, int firstColumn) {
        this.text = Character.toString(character);
        this.firstLine = firstLine;
        this.firstColumn = firstColumn;
    }

    boolean isOneOf(String characters) {
        return characters.contains(text);
    }

    /** Returns what the character usually stands for. */
    MapSymbol usual() {
        return MapSymbol.of(text.charAt(0));
    }

    /** Returns it as a note names it. */
    String name() {
        return text.equals(" ") ? "a space" : TextLines.quote(text);
    }
}
