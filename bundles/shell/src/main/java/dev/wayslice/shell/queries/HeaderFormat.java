package dev.wayslice.shell.queries;

import dev.wayslice.api.RefusedException;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lines under a header that names the four coordinates, in any order and among any other columns. */
final class HeaderFormat implements LineFormat {
    private static final String START = "start|from|source|src|origin|begin|s";
    private static final String GOAL = "goal|to|target|destination|dest|dst|finish|end|g|t|e";
    private static final String END = "(" + START + "|" + GOAL + "|\\d|)";

    /** Matches names such as x1, start_x, "Goal row" and "x_from (m)", once reduced to letters and digits. */
    private static final Pattern NAME = Pattern.compile(END + "(x|column|col|c|y|row|r)" + END + "(?:m|px)?");

    private final Separator separator;
    private final int width;
    private final boolean indented;
    private final List<Column> across;
    private final List<Column> down;
    private final int fieldsNeeded;

    private HeaderFormat(Separator separator, int width, boolean indented, List<Column> across, List<Column> down) {
        this.separator = separator;
        this.width = width;
        this.indented = indented;
        this.across = across;
        this.down = down;
        this.fieldsNeeded = 1 + Math.max(across.get(1).index(), down.get(1).index());
        across.sort(Comparator.comparingInt(Column::rank));
        down.sort(Comparator.comparingInt(Column::rank));
    }

    /** Returns the format under a line, or null unless the line names two X and two Y columns. */
    static @Nullable HeaderFormat under(String line) {
        for (Separator separator : Separator.values()) {
            List<String> names = separator.split(line);
            List<Column> across = new ArrayList<>();
            List<Column> down = new ArrayList<>();
            for (int i = 0; i < names.size(); i++) {
                Matcher name =
                        NAME.matcher(names.get(i).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", ""));
                // Without an end, an r or a c is as likely to be a radius or a cost.
                if (name.matches() && !name.group().matches("[rc](m|px)?")) {
                    boolean isDown = name.group(2).equals("y") || name.group(2).startsWith("r");
                    (isDown ? down : across).add(new Column(i, rank(name.group(1) + name.group(3))));
                }
            }
            if (across.size() == 2 && down.size() == 2) {
                return new HeaderFormat(separator, names.size(), line.startsWith(" "), across, down);
            }
        }
        return null;
    }

    /** The lower rank is the start's, so x0 goes with x1 as x1 does with x2. Of equals, the first is. */
    private static int rank(String end) {
        if (end.matches("\\d")) {
            return Integer.parseInt(end);
        }
        return end.matches(GOAL) ? 10 : end.isEmpty() ? 0 : -1;
    }

    @Override
    public FileQuery parse(String line) {
        List<String> fields = separator.split(line);
        if (fields.size() == 1) {
            // The header was typed with another separator than the rows have.
            fields = Separator.of(line).split(line);
        }
        if (separator == Separator.SPACE && indented && fields.size() == width + 1) {
            // pandas prints each row's number in a column without a name.
            fields = fields.subList(1, fields.size());
        }
        if (fields.size() < fieldsNeeded || fields.size() > width) {
            throw new RefusedException(
                    TextLines.quote(line) + " does not have the header's " + width + " fields; correct it.");
        }
        return new FileQuery(
                LineFormat.number(fields, across.get(0).index()),
                LineFormat.number(fields, down.get(0).index()),
                LineFormat.number(fields, across.get(1).index()),
                LineFormat.number(fields, down.get(1).index()),
                Double.NaN,
                0);
    }

    private record Column(int index, int rank) {}
}
