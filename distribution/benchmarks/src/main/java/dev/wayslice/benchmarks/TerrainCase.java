package dev.wayslice.benchmarks;

import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A row of a terrain folder's {@code expected.tsv}: a map, how to read it, two ends, and the cost under each rule. */
record TerrainCase(Path file, List<String> options, Point from, Point to, double enteredCost, double meanCost) {
    static List<TerrainCase> in(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> new TerrainCase(
                        folder.resolve(row[0]),
                        row[1].isBlank() ? List.of() : List.of(row[1].split(" ", -1)),
                        point(row[2]),
                        point(row[3]),
                        Double.parseDouble(row[4]),
                        Double.parseDouble(row[5])))
                .toList();
    }

    private static Point point(String text) {
        String[] parts = text.split(",", -1);
        return new Point(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    /** Loads the map and returns the row's query. */
    Query load(Pathfinder pathfinder) throws IOException {
        LoadOptions reading = LoadOptions.none();
        for (var words = options.iterator(); words.hasNext(); ) {
            String word = words.next();
            reading = switch (word) {
                case "--costs" -> reading.withGreysAsCosts();
                case "--wall" -> reading.withWallValues(List.of(Double.parseDouble(words.next())));
                default -> throw new IOException("The option " + word + " of " + file + " is not known here.");
            };
        }
        return Query.on(pathfinder.load(file, reading)).from(from).to(to);
    }
}
