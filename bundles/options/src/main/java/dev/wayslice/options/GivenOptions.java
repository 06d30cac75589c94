package dev.wayslice.options;

import dev.wayslice.api.RefusedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The options of one command or request, with their values as text. A front end may add its operands in a subclass. */
public class GivenOptions {
    private final Operation operation;
    private final Spelling spelling;
    private final List<Value> given;

    /** Takes values, in the order given, of options that the operation accepts. */
    public GivenOptions(Operation operation, Spelling spelling, List<Value> given) {
        this.operation = operation;
        this.spelling = spelling;
        this.given = List.copyOf(given);
    }

    public final Spelling spelling() {
        return spelling;
    }

    /** Returns whether an option was given. */
    public final boolean has(Flag flag) {
        return !all(flag).isEmpty();
    }

    /** Returns the value of an option that was given and has room for only one. */
    public final Value one(Flag flag) {
        List<Value> values = all(flag);
        Value first = values.get(0);
        for (Value other : values) {
            if (!other.text().equals(first.text())) {
                throw new RefusedException(spelling.of(flag) + " is given as both " + first.text() + " and "
                        + other.text() + ", but " + operation + " takes one; drop the other.");
            }
        }
        return first;
    }

    /** Returns every value of some options, in the order in which they were given. */
    public final List<Value> all(Flag... flags) {
        List<Value> values = new ArrayList<>();
        for (Value value : given) {
            if (Arrays.asList(flags).contains(value.flag())) {
                values.add(value);
            }
        }
        return values;
    }

    /** Refuses an option that would have no effect, for a reason such as "needs a picture". */
    public final void refuse(Flag flag, String reason) {
        if (has(flag)) {
            throw new RefusedException(spelling.of(flag) + " " + reason + ".");
        }
    }
}
