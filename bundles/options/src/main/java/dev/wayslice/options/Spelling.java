package dev.wayslice.options;

/**
 * How a front end's users write an option.
 *
 * @param before what stands in front of its name
 * @param after what follows its name
 * @param beforeValue what parts that from its value
 */
public record Spelling(String before, String after, String beforeValue) {
    /** As a key of a JSON object: {@code "snap": R}. */
    public static final Spelling JSON = new Spelling("\"", "\"", ": ");

    /** Returns an option alone. */
    public String of(Flag flag) {
        return before + flag.word() + after;
    }

    /** Returns an option with a value or a placeholder, unless that is empty. */
    public String of(Flag flag, String value) {
        return value.isEmpty() ? of(flag) : of(flag) + beforeValue + value;
    }
}
