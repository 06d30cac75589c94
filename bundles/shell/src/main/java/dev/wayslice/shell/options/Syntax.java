package dev.wayslice.shell.options;

import dev.wayslice.options.Flag;
import dev.wayslice.options.Operation;
import dev.wayslice.options.Spelling;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each command takes. Parsing, help and completion all work from this, and so cannot disagree. */
public enum Syntax {
    SOLVE(
            Operation.SOLVE,
            "MAP",
            Summaries.SOLVE,
            "Repeat --to for the nearest of several goals. --out saves the route as csv, the result\n"
                    + "as json, or a drawing as png, gif, svg, html, txt or geojson.",
            "examples/maze.png --out solved.png"),
    BATCH(
            Operation.BATCH,
            "MAP [QUERIES]",
            Summaries.BATCH,
            "QUERIES is a MovingAI .scen file, whose lengths are checked, a CSV or JSON of x1,y1,x2,y2, or - for\n"
                    + "standard input. A scenario that changes its map stands alone. --out saves csv or json.",
            "examples/maze.png examples/queries.csv --threads 2"),
    BENCH(
            Operation.BENCH,
            "MAP [QUERIES]",
            Summaries.BENCH,
            "--strategy takes a list, by default of all that accept the map. Without QUERIES or --from\n"
                    + "and --to, the queries are random. --out FILE.html shows the searches side by side.",
            "examples/maze.png --strategy astar,sliced"),
    FIELD(
            Operation.FIELD,
            "MAP",
            Summaries.FIELD,
            "Repeat --from for sources, or --to for goals: a flow field. --out saves the costs as npy,\n"
                    + "tif, asc or csv, or a heat map as png, svg or html.",
            "examples/maze.png --to 397,405 --at 7,0 --out field.png"),
    MATRIX(
            Operation.MATRIX,
            "MAP POINTS [TARGETS]",
            Summaries.MATRIX,
            "A file of points has an X,Y to a line. Without TARGETS, the points are the targets too.\n"
                    + "--out saves the costs as npy, csv or json.",
            "examples/warehouse.txt examples/picks.csv"),
    SERVE(
            Operation.SERVE,
            "[MAP]",
            Summaries.SERVE,
            "The first line printed is the page's address. Ctrl-C stops it.",
            "examples/maze.png --port 0"),
    LOAD(
            Operation.LOAD,
            "MAP",
            Summaries.LOAD,
            "In the shell, keep it with m = load FILE, and then give $m as any command's MAP.",
            "examples/maze.png"),
    SHOW(
            Operation.SHOW,
            "MAP",
            Summaries.SHOW,
            "--out FILE.html gives a page that shows the X,Y under the pointer.",
            "examples/maze.png --out map.html"),
    SLICE(
            Operation.SLICE,
            "MAP",
            Summaries.SLICE,
            "--out saves the small matrix.",
            "examples/maze.png --overlay --out cuts.png"),
    DRAW(
            Operation.DRAW,
            "WxH|MAP",
            Summaries.DRAW,
            "Rectangles include both corners. In the shell, keep the result with m = draw ...",
            "20x20 --block 3,3:5,3 --from 0,0 --to 19,19 --out scene.png"),
    GENERATE(
            Operation.GENERATE,
            "maze|rooms WxH",
            Summaries.GENERATE,
            "The map has about that many cells, and a maze has two openings.",
            "maze 41x41 --seed 7 --out generated.png"),
    COVER(
            Operation.COVER,
            "MAP",
            Summaries.COVER,
            "The tool must fit between the walls; an even one reaches further right and down.",
            "examples/maze.png --out covered.png"),
    PLUGINS(Operation.PLUGINS, "", Summaries.PLUGINS, "Each is listed with its bundle and version.", "--json");

    /** How the shell's users write an option: {@code --snap R}. */
    public static final Spelling DASHES = new Spelling("--", "", " ");

    private final Operation operation;
    private final String operands;
    private final String summary;
    private final String remarks;
    private final String example;

    Syntax(Operation operation, String operands, String summary, String remarks, String example) {
        this.operation = operation;
        this.operands = operands;
        this.summary = summary;
        this.remarks = remarks;
        this.example = example;
    }

    /** Returns the option that is spelt so, dashes included, or null. */
    public static @Nullable Flag spelt(String word) {
        return word.startsWith("--") ? Flag.named(word.substring(2)) : null;
    }

    Operation operation() {
        return operation;
    }

    /** Returns what the help says about the command. */
    public String description() {
        return summary + "\n" + remarks;
    }

    /** Returns the words that are no options, as help shows them. One in brackets may be left out. */
    public List<String> operands() {
        return operands.isEmpty() ? List.of() : List.of(operands.split(" ", -1));
    }

    /** Returns the options, in the order of the help. */
    public Set<Flag> flags() {
        Set<Flag> flags = operation.flags();
        flags.add(Flag.JSON);
        flags.add(Flag.HELP);
        return flags;
    }

    /** Returns the command with its operands. */
    public String usage() {
        return (this + " " + operands).strip();
    }

    /** Returns a whole command that runs from the project's folder. */
    public String example() {
        return this + " " + example;
    }

    @Override
    public String toString() {
        return operation.toString();
    }
}
