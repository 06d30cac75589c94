package dev.wayslice.shell.queries;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Streams a MovingAI scenario, or a CSV or bracketed list of queries. One thread takes lines from it, and any may parse them. */
public final class QueryFile implements Closeable {
    private static final int MOST_TITLE_LINES = 20;

    /** The guess for a pipe, whose length is unknown: few would stream a short batch. */
    private static final long PIPED_QUERIES = 100_000;

    private static final Pattern VERSION = Pattern.compile("(?i)[\\s\"]*version[\\s,;\"]+(\\d[\\d.]*)[\\s,;\"]*");

    private final Path file;
    private final TextLines lines;
    private final List<String> notes = new ArrayList<>();
    private final LineFormat format;
    private final long estimate;
    private final long size;
    private long charactersRead;
    private @Nullable QueryLine ahead;
    private @Nullable BracketedQueries list;

    private QueryFile(Path file, TextLines lines, Grid grid, boolean inMetres) throws IOException {
        this.file = file;
        this.lines = lines;
        this.format = readPreamble(grid, new PlainFormat(!inMetres));
        QueryLine first = next();
        if (first == null) {
            throw noQueries();
        }
        if (format instanceof ScenarioFormat scenario) {
            if (inMetres) {
                throw new BadFileException(file, "a scenario's points are cells; drop --world.");
            }
            String otherMap = scenario.otherMap(first.text());
            if (otherMap != null) {
                throw new BadFileException(file, "line " + first.number() + " is " + otherMap);
            }
        }
        this.ahead = first;
        this.size = Files.isRegularFile(file) ? Files.size(file) : 0;
        this.estimate = size > 0 ? size / (first.text().length() + 1) : PIPED_QUERIES;
    }

    /** Opens a file of queries about a map, and refuses one that holds none or is for another map. */
    public static QueryFile open(Path file, Grid grid, boolean inMetres) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadFileException(file, "this is a folder; give a .scen or CSV file of queries.");
        }
        TextLines lines;
        try {
            lines = TextLines.open(file);
        } catch (NoSuchFileException missing) {
            throw new BadFileException(file, "no such file; check its name and folder.");
        } catch (AccessDeniedException denied) {
            throw new BadFileException(file, "permission to read it is denied; change its permissions.");
        }
        try {
            return new QueryFile(file, lines, grid, inMetres);
        } catch (IOException | RuntimeException refused) {
            lines.close();
            throw refused;
        }
    }

    /** Reads any titles and the version or header, up to the first query. */
    private LineFormat readPreamble(Grid grid, PlainFormat plain) throws IOException {
        for (QueryLine line = nextFilled(); line != null && notes.size() < MOST_TITLE_LINES; line = nextFilled()) {
            Matcher version = VERSION.matcher(line.text());
            if (version.matches()) {
                return new ScenarioFormat(grid, version.group(1).contains("."));
            }
            // A header may be behind a #, as numpy writes it.
            HeaderFormat header = HeaderFormat.under(line.text().replaceFirst("^#", ""));
            if (header != null) {
                return header;
            }
            if (isComment(line)) {
                continue;
            }
            list = BracketedQueries.openingOn(line);
            if (list != null) {
                return plain;
            }
            if (plain.isMeantAsQuery(line.text())) {
                ahead = line;
                boolean named = file.toString().toLowerCase(Locale.ROOT).endsWith(".scen");
                return named ? new ScenarioFormat(grid, false) : plain;
            }
            notes.add("line " + line.number() + " of the queries, " + TextLines.quote(line.text())
                    + ", was skipped as a heading");
        }
        throw notes.isEmpty()
                ? new BadFileException(file, "the file is empty; write x1,y1,x2,y2 on each line.")
                : noQueries();
    }

    private BadFileException noQueries() {
        return new BadFileException(
                file, "it holds no queries; give a MovingAI .scen file, or write x1,y1,x2,y2 on each line.");
    }

    /** Returns the next line that should hold a query, or null after the last. */
    public @Nullable QueryLine next() throws IOException {
        QueryLine line = ahead != null ? ahead : list != null ? nextIn(list) : nextUncommented();
        ahead = null;
        return line;
    }

    private @Nullable QueryLine nextIn(BracketedQueries queries) throws IOException {
        QueryLine query = queries.next();
        while (query == null) {
            QueryLine line = nextUncommented();
            if (line == null) {
                return queries.rest();
            }
            queries.add(line);
            query = queries.next();
        }
        return query;
    }

    private @Nullable QueryLine nextUncommented() throws IOException {
        QueryLine line = nextFilled();
        while (line != null && isComment(line)) {
            line = nextFilled();
        }
        return line;
    }

    /** Skips blank lines, and the rows of bare separators that a spreadsheet leaves. */
    private @Nullable QueryLine nextFilled() throws IOException {
        for (String text = lines.next(); text != null; text = lines.next()) {
            charactersRead += text.length() + 1;
            for (int i = 0; i < text.length(); i++) {
                char letter = text.charAt(i);
                if (!Separator.isGap(letter) && ",;\"\u001a".indexOf(letter) < 0) {
                    return new QueryLine(lines.number(), text);
                }
            }
        }
        return null;
    }

    /** A spreadsheet's #N/A or #REF! is a broken query, and must not vanish as a comment. */
    private static boolean isComment(QueryLine line) {
        return line.text().startsWith("#") && !line.text().matches("#(N/A|[A-Z/0]+[!?]).*");
    }

    /**
     * Returns a line's query.
     *
     * @throws dev.wayslice.api.RefusedException if it holds none
     */
    public FileQuery parse(QueryLine line) {
        return format.parse(line.text());
    }

    /** Returns whether the queries come with published lengths. */
    public boolean hasLengths() {
        return format instanceof ScenarioFormat;
    }

    /** Returns about how many queries there are, from the size of the file. */
    public long estimate() {
        return Math.max(1, estimate);
    }

    /** Returns about how much of the file has been read, or NaN for a pipe. */
    public double fractionRead() {
        return size > 0 ? (double) charactersRead / (double) size : Double.NaN;
    }

    /** Returns what was assumed, each a clause without a full stop. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
