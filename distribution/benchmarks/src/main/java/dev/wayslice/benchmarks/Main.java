package dev.wayslice.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Runs the benchmarks: {@code [--quick] [FOLDER] [JMH options]}, {@code auto} and the arguments of {@link AutoBenchmark},
 * {@code changes}, or {@code terrain FOLDER}.
 */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException, RunnerException, CommandLineOptionException {
        List<String> words = new ArrayList<>(List.of(arguments));
        if (!words.isEmpty() && words.get(0).equals("auto")) {
            System.exit(AutoBenchmark.run(words.subList(1, words.size())) ? 0 : 1);
        }
        if (words.equals(List.of("changes"))) {
            System.exit(ChangeBenchmark.run() ? 0 : 1);
        }
        if (words.size() == 2 && words.get(0).equals("terrain")) {
            System.exit(TerrainBenchmark.run(Path.of(words.get(1))) ? 0 : 1);
        }
        boolean quick = words.remove("--quick");
        List<String> maps = quick ? List.of("maze-8", "rooms") : Course.GENERATED;
        if (!words.isEmpty() && (words.get(0).contains("/") || Files.isDirectory(Path.of(words.get(0))))) {
            maps = mapsIn(Path.of(words.remove(0)));
        }
        CommandLineOptions given = new CommandLineOptions(words.toArray(new String[0]));
        if (given.shouldHelp()) {
            given.showHelp();
            return;
        }
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given).shouldFailOnError(true);
        if (!given.getParameter("map").hasValue()) {
            options.param("map", maps.toArray(new String[0]));
        }
        if (quick) {
            options.warmupIterations(1).warmupTime(TimeValue.milliseconds(500));
            options.measurementIterations(1).measurementTime(TimeValue.milliseconds(300));
            if (!given.getParameter("queries").hasValue()) {
                options.param("queries", "10");
            }
        }
        System.out.print(Summary.of(new Runner(options.build()).run()));
    }

    private static List<String> mapsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<String> maps = files.map(Path::toString)
                    .filter(file -> file.endsWith(".map") && Files.exists(Path.of(file + ".scen")))
                    .sorted()
                    .toList();
            if (maps.isEmpty()) {
                throw new IOException(folder + " holds no NAME.map with a NAME.map.scen beside it.");
            }
            return maps;
        }
    }
}
