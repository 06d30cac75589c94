package dev.wayslice.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchStrategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Public maps with known answers, in the folder that the property {@code wayslice.maps} names. Without them a test is
 * skipped, or fails if {@code wayslice.required} is true.
 */
public final class PublicMaps {
    private PublicMaps() {}

    /** Skips the test if something it needs is missing, or fails it if {@code wayslice.required} is true. */
    public static void require(boolean present, String what) {
        if (Boolean.getBoolean("wayslice.required")) {
            assertTrue(present, what + " is required but missing");
        }
        assumeTrue(present, what + " is missing");
    }

    /** Returns a file or folder among the public maps, such as {@code mazes/tiny.png}. */
    public static Path path(String name) {
        Path path = Path.of(System.getProperty("wayslice.maps", "maps"), name);
        require(Files.exists(path), path.toString());
        return path;
    }

    /** Returns the rows of a folder's {@code expected.tsv}, without its header. */
    public static List<List<String>> expected(String folder) throws IOException {
        return Files.readAllLines(path(folder + "/expected.tsv")).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    /** Returns the point written as {@code X,Y}. */
    public static Point point(String text) {
        String[] parts = text.split(",", -1);
        return new Point(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    /** Returns the MovingAI maps, each with a scenario file beside it. */
    public static List<Path> movingAi() throws IOException {
        try (Stream<Path> files = Files.list(path("movingai"))) {
            List<Path> maps = files.filter(file -> file.toString().endsWith(".map"))
                    .sorted()
                    .toList();
            assertFalse(maps.isEmpty(), "there are no MovingAI maps");
            return maps;
        }
    }

    /** Reads a well-formed MovingAI map, with none of the product's loaders. */
    public static Grid readMovingAi(Path map) throws IOException {
        List<String> lines = Files.readAllLines(map);
        String rows = String.join("/", lines.subList(4, lines.size()));
        return TextMaps.grid(rows.replaceAll("[GS]", ".").replaceAll("[@OTW]", "#"));
    }

    /** Reads the scenario file beside a MovingAI map. */
    public static List<Scenario> scenarios(Path map) throws IOException {
        return Files.readAllLines(Path.of(map + ".scen")).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> line.strip().split("\\s+", -1))
                .map(f -> new Scenario(point(f[4] + "," + f[5]), point(f[6] + "," + f[7]), Double.parseDouble(f[8])))
                .toList();
    }

    /**
     * Checks a strategy's routes, step by step, against every {@code stride}th published length of each MovingAI map,
     * after preparing it for the given number of queries. {@code -Dwayslice.maxLengths=N} thins them to about N a map.
     */
    public static void checkPublishedLengths(SearchStrategy strategy, long queries, int stride) throws IOException {
        Rules rules = Rules.eightMoves();
        for (Path map : movingAi()) {
            Grid grid = readMovingAi(map);
            SearchIndex index = strategy.prepare(new TestWorkload(grid, rules, queries));
            List<Scenario> scenarios = scenarios(map);
            int step =
                    Math.max(stride, scenarios.size() / Integer.getInteger("wayslice.maxLengths", Integer.MAX_VALUE));
            for (int i = 0; i < scenarios.size(); i += step) {
                Scenario scenario = scenarios.get(i);
                if (!scenario.start().equals(scenario.goal())) {
                    String what = map.getFileName() + " " + scenario;
                    Route route = index.find(new TestSearch(rules, scenario.start(), scenario.goal()))
                            .orElseThrow(() -> new AssertionError("no route on " + what));
                    assertEquals(List.of(scenario.start(), scenario.goal()), List.of(route.start(), route.end()), what);
                    assertEquals(scenario.length(), Oracle.walk(grid, rules, route), 0.006, what);
                }
            }
        }
    }

    /**
     * One published query.
     *
     * @param start its start
     * @param goal its goal
     * @param length the shortest length under the default rules, to two decimals or better
     */
    public record Scenario(Point start, Point goal, double length) {}
}
