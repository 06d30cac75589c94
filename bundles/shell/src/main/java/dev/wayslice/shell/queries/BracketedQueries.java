package dev.wayslice.shell.queries;

import dev.wayslice.text.Separator;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a list of queries, as Python, numpy or JSON writes it, into lines of one query each. The list may be broken into
 * lines anywhere, and a query may be four numbers or two points.
 */
final class BracketedQueries {
    /** The start of a list, perhaps behind {@code queries =} or {@code np.array}, with no words in it. */
    private static final Pattern OPENING =
            Pattern.compile("\\s*(\\w+\\s*=\\s*)?(\\w+\\.)?(array)?(?=[\\[(]++[\\s\\[(]*+([-\\d.]|$))");

    /** A row that never closes is cut off here, so that memory stays bounded. */
    private static final int MOST_VALUES = 100;

    private final List<String> values = new ArrayList<>();
    private QueryLine line;
    private int at;
    private int firstLine;

    private BracketedQueries(QueryLine line, int at) {
        this.line = line;
        this.at = at;
    }

    /** Returns the list that opens on a line, or null if none does. */
    static @Nullable BracketedQueries openingOn(QueryLine line) {
        Matcher opening = OPENING.matcher(line.text());
        return opening.lookingAt() ? new BracketedQueries(line, opening.end()) : null;
    }

    /** Goes on with a further line. */
    void add(QueryLine further) {
        line = further;
        at = 0;
    }

    /** Returns the next query, or null if the lines so far hold no more whole ones. */
    @Nullable
    QueryLine next() {
        String text = line.text();
        while (at < text.length()) {
            int from = at;
            while (at < text.length() && !endsValue(text.charAt(at))) {
                at++;
            }
            if (at > from && !text.startsWith("dtype=", from)) {
                firstLine = values.isEmpty() ? line.number() : firstLine;
                values.add(text.substring(from, at));
            }
            boolean closes = at < text.length() && "])".indexOf(text.charAt(at++)) >= 0;
            // Two values are only the first of a query's points.
            if ((closes && !values.isEmpty() && values.size() != 2) || values.size() > MOST_VALUES) {
                return rest();
            }
        }
        return null;
    }

    /** Returns the values that are waiting as a query, or null if there are none. */
    @Nullable
    QueryLine rest() {
        QueryLine query = values.isEmpty() ? null : new QueryLine(firstLine, String.join(",", values));
        values.clear();
        return query;
    }

    private static boolean endsValue(char letter) {
        return Separator.isGap(letter) || "[](),".indexOf(letter) >= 0;
    }
}
