package dev.wayslice.shell;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Wording;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The map that a command works on.
 *
 * @param title its file's name, or empty if it has none
 * @param loadMillis how long it took to read
 * @param units what the user's points and lengths on it are in
 */
record Subject(Grid grid, String title, double loadMillis, Units units) {
    /** Returns a map that came from no file. */
    static Subject of(Grid grid, Arguments arguments) {
        return new Subject(grid, "", 0, unitsOn(grid, arguments));
    }

    /** Returns the map that the first operand stands for, reading it if it is a file. */
    static Subject named(Arguments arguments, Pathfinder pathfinder, Terminal terminal) throws IOException {
        Grid loaded = arguments.loadedMap();
        if (loaded != null) {
            refuseReadingOptions(arguments, "this map is already loaded; give it to load");
            Subject subject = of(loaded, arguments);
            terminal.use(subject.wording());
            return subject;
        }
        Path file = arguments.file(arguments.operands().get(0));
        LoadOptions options = loadOptions(arguments);
        terminal.busy("reading the map");
        long began = System.nanoTime();
        Grid grid = pathfinder.load(file, options);
        double millis = (System.nanoTime() - began) / 1e6;
        Subject subject = new Subject(grid, String.valueOf(file.getFileName()), millis, unitsOn(grid, arguments));
        terminal.use(subject.wording());
        return subject;
    }

    /** Refuses the options that say how to read a file, for a command that reads none. */
    static void refuseReadingOptions(Arguments arguments, String why) {
        for (Flag flag : Flag.reading()) {
            arguments.refuse(flag, "says how to read a file, but " + why);
        }
    }

    private static Units unitsOn(Grid grid, Arguments arguments) {
        return arguments.has(Flag.WORLD) ? Units.metresOn(grid) : Units.CELLS;
    }

    private static LoadOptions loadOptions(Arguments arguments) {
        LoadOptions options = LoadOptions.none();
        if (arguments.has(Flag.CELL)) {
            Value cell = arguments.one(Flag.CELL);
            boolean auto = cell.text().equalsIgnoreCase(Query.AUTO);
            options = options.withCell(auto ? LoadOptions.AUTO_CELL : cell.atLeast(1));
        }
        if (arguments.has(Flag.THRESHOLD)) {
            options = options.withThreshold((int) arguments.one(Flag.THRESHOLD).whole(0, 255));
        }
        if (arguments.has(Flag.WALLS)) {
            options = options.withDarkWalls(arguments.one(Flag.WALLS).choice().equals("dark"));
        }
        if (arguments.has(Flag.OUTSIDE)) {
            options = options.withOutside();
        }
        if (arguments.has(Flag.WALL)) {
            List<Double> walls = new ArrayList<>();
            for (Value wall : arguments.all(Flag.WALL)) {
                walls.add(wall.text().equalsIgnoreCase("inf") ? Double.POSITIVE_INFINITY : wall.number());
            }
            options = options.withWallValues(walls);
        }
        if (arguments.has(Flag.UNKNOWN)) {
            options =
                    options.withUnknownFree(arguments.one(Flag.UNKNOWN).choice().equals("free"));
        }
        // Points in metres cannot be placed until the map has been read.
        if (!arguments.has(Flag.WORLD)) {
            options = options.withEnds(Units.CELLS.points(arguments.all(Flag.FROM, Flag.TO)));
        }
        return options;
    }

    /** Returns the same subject with another map, such as an edited one. */
    Subject with(Grid changed) {
        return new Subject(changed, title, loadMillis, units);
    }

    /** Returns the map with {@code --from} and {@code --to} as its own ends. */
    Subject withEnds(Arguments arguments) {
        if (!arguments.has(Flag.FROM) && !arguments.has(Flag.TO)) {
            return this;
        }
        GridBuilder marked = grid.toBuilder();
        if (arguments.has(Flag.FROM)) {
            marked.start(units.point(arguments.one(Flag.FROM)));
        }
        if (arguments.has(Flag.TO)) {
            marked.goal(units.point(arguments.one(Flag.TO)));
        }
        for (Value end : arguments.all(Flag.FROM, Flag.TO)) {
            Point cell = units.point(end);
            if (grid.isWall(cell.x(), cell.y())) {
                throw new RefusedException(end.flag() + " " + end.text() + " lies in a wall; "
                        + grid.reading()
                                .wallHintMessage()
                                .orElse(Message.of("choose a floor cell"))
                                .in(wording()) + ".");
            }
        }
        return with(marked.build());
    }

    /** Returns what the loader assumed, without its warnings. */
    List<String> assumptions() {
        List<String> assumptions = notes();
        assumptions.removeAll(word(grid.reading().warningMessages()));
        return assumptions;
    }

    /** Prints how the map was read, for a command that has no summary to list it in. */
    void tellReading(Terminal terminal) {
        terminal.note(assumptions());
        tellWarnings(terminal);
    }

    void tellWarnings(Terminal terminal) {
        terminal.warn(word(grid.reading().warningMessages()));
    }

    /** Returns the notes of a result on this map, without those on how the map was read. */
    List<String> ownNotes(Result result) {
        return word(result.queryNotes());
    }

    /** Returns the assumptions and warnings of the map's reading. */
    List<String> notes() {
        return word(grid.reading().noteMessages());
    }

    Wording wording() {
        return new FlagWording(units);
    }

    private List<String> word(List<Message> messages) {
        List<String> texts = new ArrayList<>();
        for (Message message : messages) {
            texts.add(message.in(wording()));
        }
        return texts;
    }

    /** Returns a drawing with this map's title, units and loading time. */
    Drawing label(Drawing drawing) {
        return drawing.withTitle(title)
                .withMetres(units.isMetres())
                .withLoadMillis(loadMillis)
                .withWording(wording());
    }
}
