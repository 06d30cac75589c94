package dev.wayslice.options;

import dev.wayslice.api.Option;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The table of options, in the order of the help. A new option needs a row here, a place in the {@link Operation}s that
 * accept it, and its conversion in {@link ReadingOptions}, {@link QueryOptions} or {@link Edits}.
 */
public enum Flag {
    FROM(new Row(Kind.POINT, "X,Y", "The start; by default the map's marker or first opening").sets(Option.FROM)),
    TO(new Row(Kind.POINT, "X,Y", "The goal; by default the map's marker or second opening")
            .sets(Option.TO)
            .repeats()),
    VIA(new Row(Kind.POINT, "X,Y", "Pass through this cell; repeat it for several, in order")
            .sets(Option.VIA)
            .repeats()),
    STOPS(new Row(Kind.FILE, "FILE", "Pass through each X,Y of this file")),
    BEST_ORDER(new Row(Kind.SWITCH, "", "Visit the stops in the cheapest order")),
    LINK(new Row(Kind.LINK, "X1,Y1:X2,Y2[:COST]", "A one-way jump, at COST or else 0; repeatable")
            .sets(Option.LINKS)
            .repeats()),
    LINKS(new Row(Kind.FILE, "FILE", "A link for each line of this file")),
    LIMIT(new Row(Kind.NUMBER, "C", "Leave out the cells that cost more than C").sets(Option.LIMIT)),
    AT(new Row(Kind.POINT, "X,Y", "Report this cell; repeatable").repeats()),
    NEAREST(new Row(Kind.SWITCH, "", "If the goal cannot be reached, get as close to it as possible")
            .sets(Option.NEAREST)),
    SNAP(new Row(Kind.NUMBER, "R", "Move an unusable end to the closest usable cell within R").sets(Option.SNAP)),
    CLEARANCE(new Row(Kind.NUMBER, "R", "Use only cells with no wall's centre within R of their own")
            .sets(Option.CLEARANCE)),
    INFLATE(new Row(Kind.TEXT, "R[:K]", "Make cells within R of a wall dearer, by up to K times more (default 4)")
            .sets(Option.INFLATION)),
    KEEP_OUT(new Row(Kind.FILE, "FILE", "The walls of this other map are walls too")),
    STRATEGY(new Row(Kind.TEXT, "NAME", "auto (default), or a strategy that plugins lists")
            .sets(Option.STRATEGY)
            .offers("auto")),
    MOVES(new Row(Kind.LIST, "MOVES", "8 (default), 4, or a list out of N,NE,E,SE,S,SW,W,NW")
            .sets(Option.MOVES)
            .offers("4", "8")),
    CUT_CORNERS(new Row(Kind.TEXT, "never|one|always", "Let a diagonal step pass no wall (default), one, or two")
            .sets(Option.CORNER_CUTTING)
            .offers("never", "one", "always")),
    DIAGONAL(new Row(Kind.NUMBER, "D", "What a diagonal step costs, from 1 to 2 (default sqrt 2)")
            .sets(Option.DIAGONAL)),
    STEP_COST(new Row(Kind.TEXT, "entered|mean", "A step costs the cell it enters (default), or the mean of both")
            .sets(Option.STEP_COST)
            .offers("entered", "mean")),
    HEURISTIC(new Row(Kind.TEXT, "NAME", "auto (default), or a heuristic that plugins lists")
            .sets(Option.HEURISTIC)
            .offers("auto")),
    WEIGHT(new Row(Kind.NUMBER, "W", "Search more greedily, for a cost of at most W times the best")
            .sets(Option.WEIGHT)),
    FEWEST_TURNS(new Row(Kind.SWITCH, "", "Among the shortest routes, take one with the fewest turns")
            .sets(Option.FEWEST_TURNS)),
    CENTRE(new Row(Kind.SWITCH, "", "Run the route down the middle of its corridors").sets(Option.CENTRED)),
    ANY_ANGLE(
            new Row(Kind.SWITCH, "", "Use straight legs at any angle, costed by their length").sets(Option.ANY_ANGLE)),
    BUDGET(new Row(Kind.WHOLE, "N", "Stop after N expansions").sets(Option.BUDGET)),
    TIMEOUT(new Row(Kind.NUMBER, "SECONDS", "Stop after this long").sets(Option.TIMEOUT)),
    CHECK(new Row(Kind.SWITCH, "", "Check each route step by step").sets(Option.CHECKED)),
    THREADS(new Row(Kind.WHOLE, "N", "Answer on N threads (default 1); the order is kept")),
    QUERIES(new Row(Kind.WHOLE, "N", "Time N queries: random ones (default 500), or a sample of the file's")),
    TOOL(new Row(Kind.NUMBER, "WIDTH", "The side of the square tool (default 1 cell)")),
    BLOCK(new Row(Kind.RECTANGLE, "X1,Y1:X2,Y2", "Make this rectangle wall; repeatable, applied in order").repeats()),
    CLEAR(new Row(Kind.RECTANGLE, "X1,Y1:X2,Y2", "Make this rectangle floor; repeatable, applied in order").repeats()),
    SEED(new Row(Kind.WHOLE, "N", "The seed of the random choices (default 1)")),
    CORRIDOR(new Row(Kind.WHOLE, "N", "The width of corridors or doors, in cells")),
    LOOPS(new Row(Kind.WHOLE, "N", "Open N more walls, each of which makes a loop")),
    DIGITS(new Row(Kind.SWITCH, "", "Print walls as 1 and floor as 0")),
    OVERLAY(new Row(Kind.SWITCH, "", "Save the cuts and corners over the map, not the small matrix")),
    CELL(new Row(Kind.TEXT, "N|auto", "Read a picture in blocks of N pixels; points are then in blocks")
            .sets(Option.CELL)
            .offers("auto")),
    THRESHOLD(new Row(Kind.WHOLE, "N", "Read greys below N, from 0 to 255, as dark").sets(Option.THRESHOLD)),
    WALLS(new Row(Kind.TEXT, "dark|light", "Which parts of a picture are its walls")
            .sets(Option.DARK_WALLS)
            .offers("dark", "light")),
    OUTSIDE(new Row(Kind.SWITCH, "", "Let the route leave a maze and go round it").sets(Option.OUTSIDE)),
    WALL(new Row(Kind.TEXT, "V", "A value or character that is a wall; repeatable")
            .sets(Option.WALL_VALUES)
            .repeats()),
    FLOOR(new Row(Kind.TEXT, "V", "A value or character of a text map that is floor; repeatable")
            .sets(Option.FLOOR_SYMBOLS)
            .repeats()),
    START_MARK(new Row(Kind.TEXT, "V", "A value or character of a text map that marks the start")
            .sets(Option.START_MARKS)
            .repeats()),
    GOAL_MARK(new Row(Kind.TEXT, "V", "A value or character of a text map that marks a goal")
            .sets(Option.GOAL_MARKS)
            .repeats()),
    COSTS(new Row(Kind.SWITCH, "", "Read a picture's greys as costs").sets(Option.GREYS_AS_COSTS)),
    COST(new Row(Kind.TEXT, "V=C", "Cells that hold the value or character V cost C; repeatable")
            .sets(Option.COST_TABLE)
            .repeats()),
    UNKNOWN(new Row(Kind.TEXT, "wall|free", "What a ROS map's unknown space is (default wall)")
            .sets(Option.UNKNOWN_FREE)
            .offers("wall", "free")),
    WORLD(new Row(Kind.SWITCH, "", "Give points, lengths and costs in a ROS map's or a raster's own units")
            .sets(Option.METRES)),
    OUT(new Row(Kind.FILE, "FILE", "Save in the format of the extension; repeatable").repeats()),
    SCALE(new Row(Kind.WHOLE, "N", "Pixels per cell in the pictures that are saved").sets(Option.SCALE)),
    WAYPOINTS(new Row(Kind.SWITCH, "", "Save a route as csv by its start, turns and goal, not cell by cell")
            .sets(Option.WAYPOINTS)),
    PORT(new Row(Kind.WHOLE, "N", "The port to listen on; 0 picks a free one")),
    BIND(new Row(Kind.TEXT, "ADDRESS", "The address to listen on; any but loopback (default) needs a token")),
    JSON(new Row(Kind.SWITCH, "", "Print one JSON object per line in place of the text")),
    HELP(new Row(Kind.SWITCH, "", "Print this help"));

    /** What an option's value is, which decides its form in JSON. */
    public enum Kind {
        /** No value: the option is given or not. */
        SWITCH,
        /** A whole number. */
        WHOLE,
        /** A decimal number. */
        NUMBER,
        /** A word or a number. */
        TEXT,
        /** Words with commas between them, or a JSON list of words. */
        LIST,
        /** {@code X,Y}, or {@code [x, y]}. */
        POINT,
        /** {@code X1,Y1:X2,Y2}, or {@code [x1, y1, x2, y2]}. A point is the rectangle of that one cell. */
        RECTANGLE,
        /** {@code X1,Y1:X2,Y2[:COST]}, or {@code [x1, y1, x2, y2]} and perhaps the cost. */
        LINK,
        /** A file's name, which only a user of this machine may give. */
        FILE
    }

    private final String word;
    private final Kind kind;
    private final String valueForm;
    private final String help;
    private final @Nullable Option option;
    private final boolean repeatable;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> choices;

    Flag(Row row) {
        this.word = name().toLowerCase(Locale.ROOT).replace('_', '-');
        this.kind = row.kind;
        this.valueForm = row.valueForm;
        this.help = row.help;
        this.option = row.option;
        this.repeatable = row.repeatable;
        this.choices = row.choices;
    }

    /** Returns the option with a {@link #word()}, or null. */
    public static @Nullable Flag named(String word) {
        for (Flag flag : values()) {
            if (flag.word.equals(word)) {
                return flag;
            }
        }
        return null;
    }

    /** Returns the option that sets one of the Java API's, or null. */
    static @Nullable Flag setting(Option option) {
        if (option == Option.WALL_SYMBOLS) {
            return WALL;
        }
        for (Flag flag : values()) {
            if (flag.option == option) {
                return flag;
            }
        }
        return null;
    }

    /** Returns its name, such as {@code any-angle}: its key in JSON, and its spelling without the dashes in front. */
    public String word() {
        return word;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the placeholder for its value, such as {@code X,Y}; empty for a switch. */
    public String valueForm() {
        return valueForm;
    }

    /** Returns whether it is anything but a switch. */
    public boolean takesValue() {
        return kind != Kind.SWITCH;
    }

    /** Returns whether its value is a file's name. */
    public boolean namesFile() {
        return kind == Kind.FILE;
    }

    /** Returns whether it may be given several values. */
    public boolean isRepeatable() {
        return repeatable;
    }

    public String help() {
        return help;
    }

    /** Returns the fixed words that the value may be. */
    public List<String> choices() {
        return choices;
    }

    /** A row while it is being written. */
    private static final class Row {
        final Kind kind;
        final String valueForm;
        final String help;

        @Nullable
        Option option;

        boolean repeatable;
        List<String> choices = List.of();

        Row(Kind kind, String valueForm, String help) {
            this.kind = kind;
            this.valueForm = valueForm;
            this.help = help;
        }

        Row sets(Option inJava) {
            option = inJava;
            return this;
        }

        Row offers(String... words) {
            choices = List.of(words);
            return this;
        }

        Row repeats() {
            repeatable = true;
            return this;
        }
    }
}
