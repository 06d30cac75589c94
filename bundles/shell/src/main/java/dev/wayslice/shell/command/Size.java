package dev.wayslice.shell.command;

import dev.wayslice.api.Grid;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A map's size, typed as {@code WxH}. */
record Size(int width, int height) {
    /** Returns the size in a word, or null if the word has another form. One over the limit is refused. */
    static @Nullable Size parse(String word) {
        Matcher sides = Pattern.compile("(\\d+)[xX\u00d7](\\d+)").matcher(word);
        if (!sides.matches()) {
            return null;
        }
        long width = (long) Double.parseDouble(sides.group(1));
        long height = (long) Double.parseDouble(sides.group(2));
        Grid.checkSize(width, height);
        return new Size((int) width, (int) height);
    }
}
