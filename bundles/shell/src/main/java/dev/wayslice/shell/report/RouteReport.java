package dev.wayslice.shell.report;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Leg;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Status;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.NumberText;
import dev.wayslice.options.Units;
import java.io.IOException;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;

/** Saves and prints the result of {@code solve} or {@code cover}. */
public record RouteReport(Pathfinder pathfinder, LoadedMap map, Result result) {
    /** Saves the files and then prints, so that a run that fails says only why. */
    public Exit deliver(Outputs outputs, boolean json, Terminal terminal) throws IOException {
        Drawing drawing = map.label(Drawing.of(map.grid(), result));
        if (result.status() == Status.CANCELLED) {
            Thread.interrupted();
            if (json) {
                terminal.print(pathfinder, drawing, "json");
            }
            throw new CancellationException();
        }
        if (result.route().isEmpty()) {
            outputs.spareExisting(terminal);
        }
        outputs.save(drawing, terminal);
        if (json) {
            terminal.print(pathfinder, drawing, "json");
        } else {
            terminal.print(headline() + "\n" + figures(outputs));
        }
        terminal.warn(map.warnings());
        terminal.note(map.queryNotes(result));
        return result.route().isPresent() ? Exit.DONE : Exit.NOT_FOUND;
    }

    private String headline() {
        Units units = map.units();
        String ends = " from " + units.write(result.start()) + " to " + units.write(result.goal());
        return switch (result.status()) {
            case FOUND -> "Found a route" + ends + ".";
            case PARTIAL ->
                "Found a partial route" + ends + "; it ends at "
                        + units.write(result.route().orElseThrow().end()) + ".";
            case NO_PATH -> "No path" + ends + ".";
            case LIMIT_REACHED, CANCELLED ->
                "Limit reached on the way" + ends + "; raise --budget or --timeout to search on.";
        };
    }

    /** A cost that terrain or a jump has weighted is no distance, so the length stands apart and has the unit. */
    private void addCostAndLength(Table table) {
        String cost = map.units().write(result.cost());
        String length = map.units().write(result.length());
        String unit = map.units().suffix();
        table.add("cost", cost.equals(length) ? cost + unit : cost);
        if (!cost.equals(length)) {
            table.add("length", length + unit);
        }
    }

    private Table figures(Outputs outputs) {
        Table table = new Table();
        if (result.route().isPresent()) {
            Route route = result.route().get();
            addCostAndLength(table);
            table.add("steps", Long.toString(route.steps()));
            table.add("turns", Integer.toString(route.turns()));
        }
        result.order().ifPresent(order -> table.add("order", order.toString()));
        for (Leg leg : result.legs()) {
            table.add(
                    leg.isLink() ? "jump" : "leg",
                    map.units().write(leg.from()) + " to " + map.units().write(leg.to()) + ", cost "
                            + map.units().write(leg.cost()));
        }
        if (result.details().get("reachable") instanceof Number reachable
                && result.details().get("covered") instanceof Number covered) {
            table.add(
                    "coverage",
                    NumberText.brief(Math.floor(1e4 * covered.doubleValue() / reachable.doubleValue()) / 100) + "%");
        }
        for (String key : new TreeSet<>(result.details().keySet())) {
            table.add(key, String.valueOf(result.details().get(key)));
        }
        table.add("strategy", result.strategy());
        table.add("exact", result.isExact() ? "yes" : "no");
        table.add("expanded", Long.toString(result.expanded()));
        table.add(
                "time",
                NumberText.measured(result.searchMillis()) + " ms, after " + NumberText.measured(map.loadMillis())
                        + " ms to load and " + NumberText.measured(result.prepareMillis()) + " ms to prepare");
        MapReport.listReading(map, table);
        outputs.listIn(table);
        return table;
    }
}
