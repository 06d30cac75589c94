package dev.wayslice.shell.report;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.options.JsonReports;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.NumberText;
import dev.wayslice.options.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Saves and describes a map, for the commands that read or make one. */
public record MapReport(LoadedMap map) {
    /** Adds what the loader assumed to a summary of two columns. */
    public static void listReading(LoadedMap map, Table summary) {
        for (String note : map.assumptions()) {
            summary.add("note", note);
        }
    }

    /** Saves the files and then prints the map's size, ends and reading. */
    public void deliver(Outputs outputs, boolean json, Terminal terminal) throws IOException {
        List<String> warnings = new ArrayList<>();
        Drawing drawing = map.drawing(warnings);
        terminal.warn(warnings);
        List<String> losses = outputs.save(drawing, terminal);
        terminal.print(json ? JsonReports.map(map, outputs.names(), losses) : table(outputs));
        terminal.warn(map.warnings());
    }

    private Table table(Outputs outputs) {
        Grid grid = map.grid();
        Units units = map.units();
        String metres = units.isMetres()
                ? ", " + units.write(grid.width()) + " x " + units.write(grid.height()) + units.suffix()
                : "";
        Table table = new Table().add("size", grid.width() + " x " + grid.height() + " cells" + metres);
        if (!grid.isUniform()) {
            table.add("ground", "terrain costs from " + NumberText.brief(grid.cheapestCost()) + " up");
        }
        if (grid.start().isPresent()) {
            table.add("start", units.write(grid.start().get()));
        }
        if (grid.goal().isPresent()) {
            table.add("goal", units.write(grid.goal().get()));
        }
        listReading(map, table);
        outputs.listIn(table);
        return table;
    }
}
