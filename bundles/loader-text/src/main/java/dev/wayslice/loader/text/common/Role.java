package dev.wayslice.loader.text.common;

import dev.wayslice.api.Message;
import dev.wayslice.api.Option;

/** What a character or a value of a text map stands for. */
public enum Role {
    WALL("wall", Option.WALL_SYMBOLS),
    FLOOR("floor", Option.FLOOR_SYMBOLS),
    START("the start", Option.START_MARKS),
    GOAL("the goal", Option.GOAL_MARKS);

    private final String words;
    private final Option option;

    Role(String words, Option option) {
        this.words = words;
        this.option = option;
    }

    /** Returns what it is called in a note. */
    public String words() {
        return words;
    }

    /** Returns the option that names the symbols of this role. */
    public Option option() {
        return option;
    }

    /** Returns the option that gives a symbol this role, ready to paste. */
    public Message option(String symbol) {
        boolean plain = symbol.matches("[\\p{L}\\d._]+");
        String quote = symbol.contains("'") ? "\"" : "'";
        return option.with(
                plain ? symbol : quote + symbol + quote,
                "List.of(\"" + symbol.replace("\\", "\\\\").replace("\"", "\\\"") + "\")");
    }
}
