package dev.wayslice.render.web;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Slices;
import dev.wayslice.api.Timing;
import dev.wayslice.api.WorldFrame;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** What a drawing has to say in words and numbers, as plain text. */
final class DrawingSummary {
    private DrawingSummary() {}

    static String titleOf(Drawing drawing) {
        return drawing.title().isBlank() ? "Wayslice map" : drawing.title();
    }

    /** Returns the figures and notes in one line. */
    static String sentenceOf(Drawing drawing) {
        StringJoiner sentence = new StringJoiner("; ");
        of(drawing).forEach((name, value) -> {
            // Times differ from run to run, and a drawing of the same answer should not.
            if (!name.endsWith(" time")) {
                sentence.add(name + ": " + value);
            }
        });
        notesOf(drawing).forEach(sentence::add);
        return sentence.toString();
    }

    static Set<String> notesOf(Drawing drawing) {
        List<Message> messages = new ArrayList<>(drawing.grid().reading().noteMessages());
        drawing.result().ifPresent(result -> messages.addAll(result.noteMessages()));
        drawing.timings().forEach(timing -> messages.addAll(timing.sample().noteMessages()));
        Set<String> notes = new LinkedHashSet<>();
        for (Message message : messages) {
            notes.add(drawing.word(message));
        }
        return notes;
    }

    /** Returns the figures by name, in the order in which they are shown. */
    static Map<String, String> of(Drawing drawing) {
        Grid grid = drawing.grid();
        Map<String, String> figures = new LinkedHashMap<>();
        if (drawing.result().isPresent()) {
            addResult(drawing, drawing.result().get(), figures);
        } else if (drawing.slices().isPresent()) {
            Slices slices = drawing.slices().get();
            figures.put("slices", size(slices.matrix()));
            figures.put("corners", count(slices.cornerCount()));
        } else if (drawing.timings().isEmpty()) {
            grid.start().ifPresent(start -> figures.put("start", point(drawing, start)));
            grid.goal().ifPresent(goal -> figures.put("goal", point(drawing, goal)));
        } else {
            figures.put("from", point(drawing, drawing.timings().get(0).sample().start()));
            figures.put("to", point(drawing, drawing.timings().get(0).sample().goal()));
        }
        figures.put("map", size(grid) + " cells");
        grid.frame().ifPresent(frame -> figures.put("cell", Markup.number(frame.resolution(), 6) + " m"));
        return figures;
    }

    /** Returns the line under a strategy's name in a comparison. */
    static String captionOf(Drawing drawing, Timing timing) {
        Result sample = timing.sample();
        String outcome = sample.route().isPresent()
                ? "cost " + cost(drawing, sample)
                : sample.status().label();
        return outcome + (sample.isExact() ? "" : " (not exact)") + " · " + count(sample.expanded()) + " expanded";
    }

    /** Returns a time to three digits, in the unit that suits it. */
    static String time(double micros) {
        if (micros < 1e3) {
            return threeDigits(micros) + " µs";
        }
        return micros < 1e6 ? threeDigits(micros / 1e3) + " ms" : threeDigits(micros / 1e6) + " s";
    }

    static String threeDigits(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static void addResult(Drawing drawing, Result result, Map<String, String> figures) {
        figures.put("status", result.status().label());
        if (result.route().isPresent()) {
            Route route = result.route().get();
            figures.put("cost", cost(drawing, result));
            figures.put(route.isAnyAngle() ? "legs" : "steps", count(route.steps()));
            figures.put("turns", count(route.turns()));
        }
        figures.put("from", point(drawing, result.start()));
        figures.put("to", point(drawing, result.goal()));
        figures.put("strategy", result.strategy());
        figures.put("exact", result.isExact() ? "yes" : "no");
        figures.put("expanded", count(result.expanded()));
        new TreeMap<>(result.details())
                .forEach((name, value) -> figures.putIfAbsent(
                        name,
                        value instanceof Number number && number.doubleValue() == (double) number.longValue()
                                ? count(number.longValue())
                                : value.toString()));
        if (drawing.loadMillis() > 0) {
            figures.put("load time", time(1e3 * drawing.loadMillis()));
        }
        figures.put("preparation time", time(1e3 * result.prepareMillis()));
        figures.put("search time", time(1e3 * result.searchMillis()));
    }

    private static String cost(Drawing drawing, Result result) {
        WorldFrame frame = drawing.metres().orElse(null);
        return frame == null
                ? Markup.number(result.cost(), 4)
                : Markup.number(result.cost() * frame.resolution(), 4) + " m";
    }

    private static String point(Drawing drawing, Point cell) {
        WorldFrame frame = drawing.metres().orElse(null);
        return frame == null
                ? cell.toString()
                : Markup.number(frame.worldX(cell), 3) + "," + Markup.number(frame.worldY(cell), 3) + " m";
    }

    private static String size(Grid grid) {
        return grid.width() + " x " + grid.height();
    }

    private static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
