package dev.wayslice.shell.bench;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Preparation;
import dev.wayslice.api.Query;
import dev.wayslice.options.JsonLine;
import dev.wayslice.shell.report.Table;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints and draws the figures of strategies that were timed on some queries. */
public record ComparisonReport(List<TimedStrategy> strategies, List<BenchQuery> queries) {

    /** Returns the searches side by side on one query: by default the longest, which shows the most of each. */
    public Drawing drawing(Grid grid, @Nullable BenchQuery given) {
        Comparator<BenchQuery> byLength =
                Comparator.comparingDouble(query -> Double.isFinite(query.best()) ? query.best() : -1);
        BenchQuery shown = given != null ? given : Collections.max(queries, byLength);
        return Drawing.comparing(
                grid,
                strategies.stream().map(strategy -> strategy.showing(shown)).toList());
    }

    /** Prints a line for each strategy, and returns whether all their costs were right. */
    public boolean print(boolean json, Terminal terminal) throws IOException {
        double slowest = strategies.stream()
                .mapToDouble(TimedStrategy::microsPerQuery)
                .max()
                .orElseThrow();
        Table table =
                new Table(1).add("strategy", "queries", "wrong", "prepare ms", "index KB", "us/query", "vs slowest");
        boolean allRight = true;
        for (TimedStrategy strategy : strategies) {
            Preparation preparation = strategy.preparation();
            int wrong = strategy.wrong(queries);
            allRight &= wrong == 0;
            if (json) {
                terminal.print(new JsonLine()
                        .put("strategy", preparation.strategy())
                        .put("queries", queries.size())
                        .put("wrong", wrong)
                        .put("prepareMillis", preparation.millis())
                        .put("indexBytes", preparation.indexBytes())
                        .put("microsPerQuery", strategy.microsPerQuery()));
            }
            table.add(
                    preparation.strategy() + (strategy.name().equals(Query.AUTO) ? " (auto)" : ""),
                    Integer.toString(queries.size()),
                    Integer.toString(wrong),
                    decimals(preparation.millis(), 1),
                    decimals(preparation.indexBytes() / 1024.0, 0),
                    decimals(strategy.microsPerQuery(), 2),
                    decimals(slowest / strategy.microsPerQuery(), 1) + "x");
        }
        if (!json) {
            terminal.print(table);
        }
        return allRight;
    }

    /** Writes a fixed number of decimals, so that the points of a column line up. */
    private static String decimals(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }
}
