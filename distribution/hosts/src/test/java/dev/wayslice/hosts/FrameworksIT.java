package dev.wayslice.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Applications that the bnd resolver has assembled from nothing but the host's bundle and, for some, a console. */
@Tag("slow")
class FrameworksIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"felix", "equinox"})
    void aHostsComponentIsServedWithoutShellOrLauncher(String application) throws Exception {
        assertThat(contents(application))
                .noneMatch(name -> name.matches(".*(gogo|wayslice-shell|wayslice-launcher).*"));
        try (Host host = start(application)) {
            assertThat(host.await("Courier:")).contains("found", "by sliced");
            assertThat(folder.resolve("delivered.png")).isNotEmptyFile();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"felix-console", "equinox-console"})
    void theCommandsWorkInTheHostsConsole(String application) throws Exception {
        try (Host host = start(application)) {
            host.insist("wayslice:plugins", "jps");
            host.type("m = wayslice:load small.txt");
            host.type("solve $m --strategy jps --json");
            assertThat(host.await("\"status\"")).contains("\"cost\":5.0", "\"strategy\":\"jps\"");
            host.type("solve $m --from 1,1");
            host.await("is in a wall");
            host.insist("cover $m --json", "\"covered\":10");
        }
    }

    private Host start(String application) throws IOException {
        return new Host(
                folder,
                Host.JAVA,
                "-jar",
                Host.TARGET.resolve(application + ".jar").toString());
    }

    private static List<String> contents(String application) throws IOException {
        try (ZipFile jar = new ZipFile(Host.TARGET.resolve(application + ".jar").toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }
}
