package dev.wayslice.shell;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.WorldFrame;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Saves and describes a map, for the commands that read or make one. */
record MapReport(Subject subject) {
    /** Adds what the loader assumed to a summary of two columns. */
    static void listReading(Subject subject, Table summary) {
        for (String note : subject.assumptions()) {
            summary.add("note", note);
        }
    }

    /** Saves the files and then prints the map's size, ends and reading. */
    void deliver(Outputs outputs, boolean json, Terminal terminal) throws IOException {
        Grid grid = subject.grid();
        List<String> notes = subject.notes();
        Grid saved = withoutBuriedEnds(terminal);
        notes.addAll(outputs.save(subject.label(Drawing.of(saved)), terminal));
        terminal.print(json ? json(notes, outputs) : table(outputs));
        subject.tellWarnings(terminal);
    }

    /** A file has one letter or colour for a cell, so a marker in a wall would be read back as a hole in it. */
    private Grid withoutBuriedEnds(Terminal terminal) {
        Grid grid = subject.grid();
        if (isBuried(grid.start(), "start", terminal)) {
            grid = grid.toBuilder().start(null).build();
        }
        if (isBuried(grid.goal(), "goal", terminal)) {
            grid = grid.toBuilder().goal(null).build();
        }
        return grid;
    }

    private boolean isBuried(Optional<Point> end, String name, Terminal terminal) {
        boolean buried = end.isPresent()
                && subject.grid().isWall(end.get().x(), end.get().y());
        if (buried) {
            terminal.warn(List.of("the " + name + " " + subject.units().write(end.get())
                    + " lies in a wall, and no file keeps it there"));
        }
        return buried;
    }

    private Table table(Outputs outputs) {
        Grid grid = subject.grid();
        Units units = subject.units();
        String metres =
                units.isMetres() ? ", " + units.write(grid.width()) + " x " + units.write(grid.height()) + " m" : "";
        Table table = new Table().add("size", grid.width() + " x " + grid.height() + " cells" + metres);
        if (!grid.isUniform()) {
            table.add("ground", "terrain costs from " + Figures.brief(grid.cheapestCost()) + " up");
        }
        if (grid.start().isPresent()) {
            table.add("start", units.write(grid.start().get()));
        }
        if (grid.goal().isPresent()) {
            table.add("goal", units.write(grid.goal().get()));
        }
        listReading(subject, table);
        outputs.listIn(table);
        return table;
    }

    private JsonLine json(List<String> notes, Outputs outputs) {
        Grid grid = subject.grid();
        return new JsonLine()
                .put("width", grid.width())
                .put("height", grid.height())
                .put("uniform", grid.isUniform())
                .put("from", grid.start().map(this::position).orElse(null))
                .put("to", grid.goal().map(this::position).orElse(null))
                .put("saved", outputs.names())
                .put("notes", notes);
    }

    private List<Number> position(Point cell) {
        if (!subject.units().isMetres()) {
            return List.of(cell.x(), cell.y());
        }
        WorldFrame frame = subject.grid().frame().orElseThrow();
        return List.of(frame.worldX(cell), frame.worldY(cell));
    }
}
