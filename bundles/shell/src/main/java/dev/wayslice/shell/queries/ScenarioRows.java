package dev.wayslice.shell.queries;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * MovingAI's lines: bucket, map, width, height, start X and Y, goal X and Y, length. The oldest have no version line, width
 * or height. Each is given as its last five fields.
 */
final class ScenarioRows implements Rows {
    private static final Pattern VERSION = Pattern.compile("(?i)[\\s\"]*version[\\s,;\"]+(\\d[\\d.]*)[\\s,;\"]*");
    private static final Pattern QUERY = Pattern.compile("\\s*\\d+\\s.*\\.map(\\s+[-\\d.]+){5,7}\\s*");
    private static final Pattern NUMBERED = Pattern.compile("[\\s\"]*\\d+[\\s,;\"].*\\d.*");
    private static final int FIELDS = 9;
    private static final int OLD_FIELDS = 7;

    /** Published lengths were summed in single precision. */
    private static final double SIX_DIGITS = 1e-5;

    private final LineSource source;
    private final CsvRecords records;
    private final boolean sized;
    private @Nullable Grid grid;
    private boolean first = true;

    private ScenarioRows(LineSource source, boolean sized) {
        this.source = source;
        this.records = new CsvRecords(source);
        this.sized = sized;
    }

    /** Returns the scenario that opens on a line, or null if none does. */
    static @Nullable ScenarioRows openingOn(Line line, LineSource source) {
        Matcher version = VERSION.matcher(line.text());
        if (version.matches()) {
            return new ScenarioRows(source, Numbers.parse(version.group(1)) != 0);
        }
        boolean named = source.file().toString().toLowerCase(Locale.ROOT).endsWith(".scen");
        if (!(named ? NUMBERED : QUERY).matcher(line.text()).matches()) {
            return null;
        }
        source.putBack(line);
        List<String> fields = Separator.of(line.text()).split(line.text());
        return new ScenarioRows(
                source, fields.size() < OLD_FIELDS || !Double.isNaN(Numbers.parse(fields.get(fields.size() - 6))));
    }

    /** Sets the map that the lines' sizes must match. */
    void expect(Grid map) {
        grid = map;
    }

    @Override
    public @Nullable Row next() throws IOException {
        Line line = source.nextUncommented();
        if (line == null) {
            return null;
        }
        // Counted from the end, since the map's name may hold spaces.
        List<String> fields = records.split(line, Separator.of(line.text())).fields();
        int wanted = sized ? FIELDS : OLD_FIELDS;
        String mismatch = sized && fields.size() >= wanted ? sizeMismatch(fields) : null;
        if (mismatch != null && first) {
            throw new BadFileException(source.file(), "line " + line.number() + " is " + mismatch);
        }
        first = false;
        if (fields.size() < wanted) {
            return Row.bad(
                    line.number(),
                    "Found " + fields.size() + " of a scenario's " + wanted + " fields; give bucket, map, "
                            + (sized ? "width, height, " : "") + "x1, y1, x2, y2 and length.");
        }
        return mismatch != null
                ? Row.bad(line.number(), "This query is " + mismatch)
                : Row.of(line.number(), fields.subList(fields.size() - 5, fields.size()));
    }

    private @Nullable String sizeMismatch(List<String> fields) {
        String width = fields.get(fields.size() - 7);
        String height = fields.get(fields.size() - 6);
        if (grid == null || (Numbers.parse(width) == grid.width() && Numbers.parse(height) == grid.height())) {
            return null;
        }
        return "for a map of " + width + " x " + height + ", but this one is " + grid.width() + " x " + grid.height()
                + "; give the map that it names, " + TextLines.quote(fields.get(1)) + ".";
    }

    /** Returns how far a length may have been rounded, by its digits. A whole one has only lost its zeros. */
    static double tolerance(String length) {
        int point = Math.max(length.indexOf('.'), length.indexOf(','));
        boolean plain = point >= 0 && !length.toLowerCase(Locale.ROOT).contains("e");
        int decimals = plain ? Math.max(1, length.length() - point - 1) : 2;
        return Math.max(SIX_DIGITS * Numbers.parse(length), 0.6 * Math.pow(10, -decimals));
    }
}
