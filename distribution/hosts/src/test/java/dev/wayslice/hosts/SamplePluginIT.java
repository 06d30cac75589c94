package dev.wayslice.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class SamplePluginIT {
    @Test
    void theSampleIsDroppedIntoARunningShellAndTakenOutAgain(@TempDir Path folder) throws Exception {
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        String wayslice = Host.INSTALLATION.resolve("bin/wayslice").toString();
        String solve = "solve $m --strategy bidirectional --json";
        Path cache = Host.INSTALLATION.resolve("cache");
        try (Host shell = new Host(folder, "env", "WAYSLICE_PLUGINS=" + plugins, "WAYSLICE_CACHE=" + cache, wayslice)) {
            shell.type("m = load small.txt");
            shell.type(solve);
            shell.await("There is no strategy 'bidirectional'");

            Files.copy(
                    Host.ROOT.resolve("distribution/sample-plugin/target/bidirectional.jar"),
                    plugins.resolve("new.part"));
            Files.move(plugins.resolve("new.part"), plugins.resolve("bidirectional.jar"));
            assertThat(shell.insist(solve, "\"status\"")).contains("\"cost\":5.0", "\"strategy\":\"bidirectional\"");

            Files.delete(plugins.resolve("bidirectional.jar"));
            shell.insist(solve, "'bidirectional' has gone");
        }
    }
}
