package dev.wayslice.shell.options;

/** Each command in one line. They are constants because service properties repeat them. */
public final class Summaries {
    public static final String SOLVE = "Find one route.";
    public static final String BATCH = "Answer a file of queries, in order.";
    public static final String BENCH = "Compare strategies, warm, on one thread.";
    public static final String FIELD = "Work out the cost between every cell and the nearest of some sources or goals.";
    public static final String MATRIX = "Work out the cost from each of some points to each of some targets.";
    public static final String SERVE = "Serve the live page and the HTTP API.";
    public static final String LOAD = "Read a map and keep it in the shell.";
    public static final String SHOW = "Draw a map as it was understood, in the terminal or to a file.";
    public static final String SLICE = "Report how a map is cut, and its corners.";
    public static final String DRAW = "Make or edit a scene.";
    public static final String GENERATE = "Make a seeded maze or map of rooms.";
    public static final String COVER = "Plan a route over every reachable cell.";
    public static final String PLUGINS = "List the strategies, heuristics, loaders and renderers present now.";

    private Summaries() {}
}
