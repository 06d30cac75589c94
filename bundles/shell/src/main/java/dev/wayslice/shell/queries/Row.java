package dev.wayslice.shell.queries;

import dev.wayslice.api.RefusedException;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record of a file, cut into fields.
 *
 * @param line the line that it starts on
 * @param problem why it could not be read, or null
 */
record Row(int line, List<String> fields, @Nullable String problem) {
    static Row of(int line, List<String> fields) {
        return new Row(line, fields, null);
    }

    static Row bad(int line, String problem) {
        return new Row(line, List.of(), problem);
    }

    /** Throws the row's problem, if it has one. */
    void check() {
        if (problem != null) {
            throw new RefusedException(problem);
        }
    }

    /** Returns a field as a finite number, or refuses it. */
    double number(int index, String name) {
        double number = Numbers.parse(fields.get(index));
        if (!Double.isFinite(number)) {
            throw new RefusedException("The value of " + name + " is " + TextLines.quote(fields.get(index))
                    + ", which is no number; correct it.");
        }
        return number;
    }
}
