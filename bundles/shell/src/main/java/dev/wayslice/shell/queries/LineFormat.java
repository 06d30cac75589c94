package dev.wayslice.shell.queries;

import dev.wayslice.api.RefusedException;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.util.List;

/** How the lines of one query file are laid out. Immutable, so that any thread may parse. */
interface LineFormat {
    /**
     * Returns a line's query.
     *
     * @throws RefusedException if it holds none
     */
    FileQuery parse(String line);

    /** Returns a field as a finite number, or refuses it by its place in the line. */
    static double number(List<String> fields, int index) {
        double number = Numbers.parse(fields.get(index));
        if (!Double.isFinite(number)) {
            throw new RefusedException("Field " + (index + 1) + " is " + TextLines.quote(fields.get(index))
                    + ", which is no number; correct it.");
        }
        return number;
    }
}
