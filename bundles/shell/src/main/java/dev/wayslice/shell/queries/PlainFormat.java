package dev.wayslice.shell.queries;

import dev.wayslice.api.RefusedException;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.util.ArrayList;
import java.util.List;

/** Lines of exactly x1, y1, x2 and y2, with any separator. */
final class PlainFormat implements LineFormat {
    private final boolean wholeNumbers;

    /** Takes whether the points are cells, in which case a comma cannot be a decimal one. */
    PlainFormat(boolean wholeNumbers) {
        this.wholeNumbers = wholeNumbers;
    }

    @Override
    public FileQuery parse(String line) {
        List<String> fields = fields(line);
        if (fields.size() != 4) {
            throw new RefusedException(TextLines.quote(line) + " does not have four fields; write x1,y1,x2,y2"
                    + (fields.size() > 4 ? ", or name those columns in a header." : "."));
        }
        return new FileQuery(
                LineFormat.number(fields, 0),
                LineFormat.number(fields, 1),
                LineFormat.number(fields, 2),
                LineFormat.number(fields, 3),
                Double.NaN,
                0);
    }

    /** Returns whether a line is meant as a query, right or wrong, and so is no title. */
    boolean isMeantAsQuery(String line) {
        List<String> fields = fields(line);
        int numbers = 0;
        for (String field : fields) {
            numbers += Double.isNaN(Numbers.parse(field)) ? 0 : 1;
        }
        return numbers == fields.size() || (numbers >= 2 && 2 * numbers >= fields.size());
    }

    private List<String> fields(String line) {
        List<String> fields = Separator.of(line).split(line);
        if (fields.size() == 2 && wholeNumbers) {
            // Two points as the commands spell them: 0,0 3,4.
            List<String> halves = new ArrayList<>(Separator.COMMA.split(fields.get(0)));
            List<String> goal = Separator.COMMA.split(fields.get(1));
            if (halves.size() == 2 && goal.size() == 2) {
                halves.addAll(goal);
                return halves;
            }
        }
        return fields;
    }
}
