package dev.wayslice.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.PluginInfo;
import dev.wayslice.api.service.Pathfinder;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.osgi.framework.Version;

/** The library bundles as guests: with no framework at all, and with good manners. */
class LibraryIT {
    private static final Path GAME = Host.TARGET.resolve("test-classes/Game.java");
    private static final Pattern INTERNAL_IMPORT =
            Pattern.compile("dev\\.wayslice\\.(?!api)[\\w.]+(;version=\"[^\"]*\"|)");

    @Test
    void theJarsWorkOnAPlainClassPathAndLeaveNoThreads(@TempDir Path folder) throws Exception {
        play(folder, "-cp", libraryPath(), GAME.toString());
    }

    @Test
    void theJarsServeANamedModuleOnAModulePath(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Game.java"), "package game;" + Files.readString(GAME));
        Path module =
                Files.writeString(folder.resolve("module-info.java"), "module game { requires dev.wayslice.api; }");
        Path classes = folder.resolve("classes");
        run("javac", "-p", libraryPath(), "-d", classes.toString(), module.toString(), source.toString());

        String path = classes + File.pathSeparator + libraryPath();
        play(folder, "-p", path, "--add-modules", "ALL-MODULE-PATH", "-m", "game/game.Game");
    }

    @Test
    void everyBundleIsAModuleOfItsOwnNameAndImportsInternalPackagesFromItsOwnRelease() throws IOException {
        List<String> ranges = new ArrayList<>();
        for (Path bundle : jars("wayslice-.*")) {
            try (JarFile jar = new JarFile(bundle.toFile())) {
                Attributes headers = jar.getManifest().getMainAttributes();
                assertThat(headers.getValue("Automatic-Module-Name"))
                        .isEqualTo(headers.getValue("Bundle-SymbolicName"));
                INTERNAL_IMPORT
                        .matcher(String.valueOf(headers.getValue("Import-Package")))
                        .results()
                        .forEach(found -> ranges.add(found.group(1)));
            }
        }
        Version release = Version.parseVersion(Host.VERSION.replace('-', '.'));
        String line = release.getMajor() + "." + release.getMinor() + ".";
        assertThat(ranges)
                .containsOnly(
                        ";version=\"[" + line + release.getMicro() + "," + line + (release.getMicro() + 1) + ")\"");
    }

    private static void play(Path folder, String... arguments) throws Exception {
        String[] command = Stream.concat(Stream.of(Host.JAVA, "-XX:TieredStopAtLevel=1"), Stream.of(arguments))
                .toArray(String[]::new);
        try (Host host = new Host(folder, command)) {
            assertThat(host.await("")).startsWith("Game: found").contains("by hierarchy", "sweep FOUND", "tidy true");
            assertThat(host.awaitExit()).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("libraryBundles")
    void noneExitsPrintsOrKeepsStaticState(Path bundle) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-p", "-c", "-cp", bundle.toString()));
        try (JarFile jar = new JarFile(bundle.toFile())) {
            jar.stream()
                    .map(entry -> entry.getName())
                    .filter(name -> name.startsWith("dev/wayslice/") && name.endsWith(".class"))
                    .forEach(name -> arguments.add(name.substring(0, name.length() - ".class".length())));
        }
        assertThat(run("javap", arguments.toArray(String[]::new)).lines())
                .anyMatch(line -> line.contains("invokespecial"))
                .noneMatch(line -> line.matches(".*(System\\.(exit|out|err)|printStackTrace|ThreadLocal\\b).*"))
                .noneMatch(line -> line.matches(" {2}(\\w+ )?static (?!final )[^({]*;"));
    }

    @Test
    void everyPlugInIsDeclaredToResolvers() throws IOException {
        for (PluginInfo plugin : Pathfinder.create().plugins()) {
            if (plugin.bundle().startsWith("dev.wayslice.")) {
                String[] words = plugin.bundle().split("\\.");
                String module = words[2].equals("heuristics") ? words[2] : words[2] + "-" + words[3];
                try (JarFile jar =
                        new JarFile(jars("wayslice-" + module + "-.*").get(0).toFile())) {
                    String kind = plugin.kind().name().toLowerCase(Locale.ROOT);
                    assertThat(jar.getManifest().getMainAttributes().getValue("Provide-Capability"))
                            .containsPattern(kind + ":List<String>=[^;]*\\b" + plugin.name() + "\\b");
                }
            }
        }
    }

    static List<Path> libraryBundles() throws IOException {
        return jars("wayslice-(?!shell|pngj|twelvemonkeys).*");
    }

    private static String run(String tool, String... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter out = new PrintWriter(output);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
        assertThat(status).as(output::toString).isZero();
        return output.toString();
    }

    private static String libraryPath() throws IOException {
        return jars("(?!org\\.|jline|wayslice-shell).*").stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static List<Path> jars(String pattern) throws IOException {
        try (Stream<Path> files = Files.list(Host.INSTALLATION.resolve("bundles"))) {
            return files.filter(file -> file.getFileName().toString().matches(pattern + "\\.jar"))
                    .sorted()
                    .toList();
        }
    }
}
