package dev.wayslice.render.web;

import dev.wayslice.api.Timing;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A bar for each strategy's time. Strategies differ a thousandfold, so the scale is logarithmic. */
final class TimeChart {
    private static final double SHORTEST_MICROS = 0.001;

    private TimeChart() {}

    static void write(List<Timing> timings, Markup html) throws IOException {
        DoubleSummaryStatistics times =
                timings.stream().mapToDouble(TimeChart::micros).summaryStatistics();
        double firstDecade = Math.floor(Math.log10(times.getMin() / 2));
        double decades = Math.ceil(Math.log10(times.getMax())) - firstDecade;
        html.element("h2", "Mean time per query");
        html.element(
                "p",
                "Each time is a mean over all the queries that were timed, not the time of the one drawn here.",
                "id",
                "timed");
        html.open("div", "id", "chart", "style", "--decades:" + (int) decades);
        for (Timing timing : timings) {
            double share = (Math.log10(micros(timing)) - firstDecade) / decades;
            double ratio = micros(timing) / times.getMin();
            html.open("div", "class", ratio > 1 ? "row" : "row fastest");
            html.element("span", timing.sample().strategy(), "class", "name");
            html.element("span", DrawingSummary.time(micros(timing)), "class", "time");
            html.open("div", "class", "track");
            html.element("div", "", "class", "bar", "style", "width:" + Markup.number(100 * share, 1) + "%");
            html.close("div");
            html.element(
                    "small",
                    (ratio > 1 ? DrawingSummary.threeDigits(ratio) + "× as long" : "fastest") + "; prepared in "
                            + DrawingSummary.time(1e3 * timing.preparation().millis()) + ", "
                            + DrawingSummary.threeDigits(timing.preparation().indexBytes() / 1e6) + " MB");
            html.close("div");
        }
        html.element(
                "small",
                "Logarithmic scale from " + DrawingSummary.time(Math.pow(10, firstDecade))
                        + ": each line is ten times more.");
        html.close("div");
    }

    private static double micros(Timing timing) {
        return Math.max(SHORTEST_MICROS, timing.microsPerQuery());
    }
}
