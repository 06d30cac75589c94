package dev.wayslice.shell.batch;

import dev.wayslice.api.Result;
import dev.wayslice.api.Status;
import dev.wayslice.options.NumberText;
import dev.wayslice.shell.report.Exit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/** Counts the outcomes of a batch's queries, or of one chunk of them. */
public final class BatchCounts {
    private static final int MOST_COMPLAINTS = 10;

    private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
    private final Set<String> strategies = new TreeSet<>();
    private final List<String> complaints = new ArrayList<>();
    private long bad;
    private long compared;
    private long differing;

    void count(Result result) {
        statuses.merge(result.status(), 1L, Long::sum);
        strategies.add(result.strategy());
    }

    void countBad(String sentence) {
        bad++;
        complain(sentence);
    }

    void countAgreement() {
        compared++;
    }

    void countDifference(String sentence) {
        compared++;
        differing++;
        complain(sentence);
    }

    private void complain(String sentence) {
        if (complaints.size() < MOST_COMPLAINTS) {
            complaints.add(sentence);
        }
    }

    /** Adds the queries that follow these. */
    public void add(BatchCounts later) {
        later.statuses.forEach((status, count) -> statuses.merge(status, count, Long::sum));
        strategies.addAll(later.strategies);
        later.complaints.forEach(this::complain);
        bad += later.bad;
        compared += later.compared;
        differing += later.differing;
    }

    long total() {
        return statuses.values().stream().mapToLong(Long::longValue).sum() + bad;
    }

    /** Returns a sentence on each of the first few bad queries and differing costs. */
    public List<String> complaints() {
        List<String> sentences = new ArrayList<>(complaints);
        if (bad + differing > complaints.size()) {
            sentences.add("There are " + (bad + differing - complaints.size()) + " more.");
        }
        return sentences;
    }

    /** Returns the batch's last line. */
    public String summary(double millis) {
        StringJoiner parts = new StringJoiner(", ");
        statuses.forEach((status, count) -> parts.add(count + " " + status.label()));
        if (bad > 0) {
            parts.add(bad + " bad-query");
        }
        String by = strategies.isEmpty() ? "" : " by " + String.join(" and ", strategies);
        String lengths = compared == 0
                ? ""
                : "; " + (compared - differing) + " of " + compared + " agree with the file's lengths";
        return NumberText.count(total(), "query", "queries") + by + " in " + NumberText.measured(millis) + " ms: "
                + parts + lengths + ".";
    }

    /** "No path" is an answer like any other here; a query that ran into its limit has none. */
    public Exit exit() {
        if (bad > 0) {
            return Exit.REFUSED;
        }
        return differing > 0 || statuses.containsKey(Status.LIMIT_REACHED) ? Exit.NOT_FOUND : Exit.DONE;
    }
}
