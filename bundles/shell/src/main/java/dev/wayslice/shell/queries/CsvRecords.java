package dev.wayslice.shell.queries;

import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Cuts records into fields with Commons CSV, by a separator that is chosen for each record. */
final class CsvRecords {
    /** A quote that is still open after so many lines is taken for a slip, which must not swallow the file. */
    private static final int MOST_LINES_IN_A_RECORD = 100;

    private final LineSource source;
    private final Map<Separator, Iterator<CSVRecord>> parsers = new EnumMap<>(Separator.class);
    private final Deque<Line> continuation = new ArrayDeque<>();
    private int mostLines;
    private boolean unclosed;

    private final LineFeed feed = new LineFeed() {
        @Override
        @Nullable
        String further() throws IOException {
            Line line = !unclosed && continuation.size() + 1 < mostLines ? source.next() : null;
            if (line == null) {
                unclosed = true;
                return null;
            }
            continuation.push(line);
            return line.text();
        }
    };

    CsvRecords(LineSource source) {
        this.source = source;
    }

    /** Returns the record that starts on a line, and takes the further lines of its quoted fields from the source. */
    Row read(Line first, Separator separator) throws IOException {
        return read(first, separator, MOST_LINES_IN_A_RECORD);
    }

    /** Returns the fields of one line alone. */
    Row split(Line line, Separator separator) throws IOException {
        return read(line, separator, 1);
    }

    /** Gives the further lines of the last record back to the source. */
    void unread() {
        while (!continuation.isEmpty()) {
            source.putBack(continuation.pop());
        }
    }

    private Row read(Line first, Separator separator, int lines) throws IOException {
        continuation.clear();
        mostLines = lines;
        unclosed = false;
        feed.give(separator == Separator.SPACE ? first.text().replace('\t', ' ') : first.text());
        List<String> fields = new ArrayList<>();
        try {
            for (String field : parser(separator).next()) {
                if (separator != Separator.SPACE || !field.isEmpty()) {
                    fields.add(field.strip());
                }
            }
        } catch (UncheckedIOException unreadable) {
            throw unreadable.getCause();
        }
        if (unclosed) {
            parsers.remove(separator);
            unread();
            return Row.bad(
                    first.number(), TextLines.quote(first.text()) + " opens a quote that never closes; close it.");
        }
        // Spreadsheets fill short rows up with empty fields.
        while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
            fields.remove(fields.size() - 1);
        }
        return Row.of(first.number(), fields);
    }

    private Iterator<CSVRecord> parser(Separator separator) throws IOException {
        Iterator<CSVRecord> parser = parsers.get(separator);
        if (parser == null) {
            parser = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(separator.mark())
                    .setIgnoreSurroundingSpaces(true)
                    .setTrailingData(true)
                    .setLenientEof(true)
                    .get()
                    .parse(feed)
                    .iterator();
            parsers.put(separator, parser);
        }
        return parser;
    }
}
