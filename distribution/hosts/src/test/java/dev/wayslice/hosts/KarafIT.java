package dev.wayslice.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The features in a Karaf that listens on no port and knows no remote repository. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class KarafIT {
    @TempDir
    Path home;

    @Test
    void theFeaturesServeAComponentAndTheConsoleAndTakeTheirSettings() throws Exception {
        install();
        try (Host karaf = new Host(home, "sh", "bin/karaf")) {
            karaf.insist("feature:repo-list", "standard-");
            karaf.type("feature:repo-add mvn:dev.wayslice/wayslice-karaf/" + Host.VERSION + "/xml/features");
            karaf.type("feature:install wayslice");
            karaf.type("bundle:install -s "
                    + Host.TARGET
                            .resolve("wayslice-hosts-" + Host.VERSION + ".jar")
                            .toUri());
            assertThat(karaf.await("Courier:")).contains("found", "by sliced");

            karaf.type("feature:install wayslice-commands");
            karaf.insist("wayslice:plugins", "jps");
            karaf.type("one = (wayslice:load small.txt)");
            karaf.type("other = (wayslice:load maze.png)");
            String inTurn = "wayslice:solve $other; wayslice:solve $one --json";
            assertThat(karaf.insist(inTurn, "\"prepare\":0.0,")).contains("\"cost\":5.0");

            karaf.type("config:property-set -p dev.wayslice.engine cacheMegabytes 0");
            boolean evicted = false;
            for (int tries = 0; tries < 100 && !evicted; tries++) {
                karaf.type(inTurn);
                evicted = !karaf.await("\"status\"").contains("\"prepare\":0.0,");
            }
            assertThat(evicted)
                    .as("with no cache, one map's index makes way for the other's")
                    .isTrue();

            karaf.type("config:meta dev.wayslice.engine");
            karaf.await("cacheMegabytes");
            karaf.type("config:property-set -p dev.wayslice.engine cacheMegabytes plenty");
            karaf.insist("log:display -l WARN", "cacheMegabytes is 'plenty'");
        }
    }

    private void install() throws IOException {
        copy(Host.TARGET.resolve("apache-karaf-minimal-" + System.getProperty("karaf.version")), home);
        copy(Host.TARGET.resolve("repository"), home.resolve("system"));
        Path features = home.resolve("etc/org.apache.karaf.features.cfg");
        Files.writeString(features, Files.readString(features).replaceAll("(?m)^\\s*ssh/.*\\R", ""));
        assertThat(Files.readString(features)).doesNotContain("ssh/");
        append("etc/custom.properties", "karaf.shutdown.port = -1");
        Files.writeString(home.resolve("etc/org.ops4j.pax.url.mvn.cfg"), """
                org.ops4j.pax.url.mvn.offline = true
                org.ops4j.pax.url.mvn.useFallbackRepositories = false
                org.ops4j.pax.url.mvn.repositories = ${karaf.home.uri}system@id=only
                org.ops4j.pax.url.mvn.defaultRepositories = ${karaf.home.uri}system@id=system
                org.ops4j.pax.url.mvn.localRepository = ${karaf.data}/repository
                """);
    }

    private void append(String file, String line) throws IOException {
        Files.writeString(home.resolve(file), "\n" + line + "\n", StandardOpenOption.APPEND);
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Path copy = to.resolve(from.relativize(file));
                if (!Files.exists(copy)) {
                    Files.copy(file, copy);
                }
            }
        }
    }
}
