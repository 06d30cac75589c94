package dev.wayslice.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.app.plugins.Flood;
import dev.wayslice.app.plugins.Storm;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SwapUnderLoadIT extends InstallationTestBase {
    private static final int SWAPS = 200;

    @Test
    @Tag("slow")
    void twoHundredSwapsUnderFourThreadsLoseNoAnswerAndLeakNoClassLoader() throws Exception {
        new PluginJar("test.storm", 1).withCommand(Storm.class, "storm").save(wayslice.plugins.resolve("storm.jar"));
        Path watched = flood(1, wayslice.plugins.resolve("flood.jar"));
        try (Conversation shell = Conversation.withShell(wayslice)) {
            shell.ask("generate maze 81x81 --loops 30 --out maze.txt");
            shell.ask("m = load maze.txt");
            assertThat(shell.ask("storm begin $m")).isEqualTo("begun\n");

            // Most swaps are Gogo's, which are quick. Every other one is followed at once by the next.
            for (int version = 2; version <= SWAPS + 1; version++) {
                if (version % 20 == 1) {
                    flood(version, watched);
                } else {
                    flood(version, wayslice.folder.resolve("next.jar"));
                    assertThat(shell.ask("update test.flood next.jar")).isEmpty();
                }
                if (version % 2 == 1) {
                    assertThat(shell.ask("storm await " + version)).isEqualTo("answering " + version + "\n");
                }
            }

            assertThat(shell.ask("storm end")).matches("\\d{3,} answers, faults: \\[]\n");
            assertThat(shell.ask("solve $m --moves 4 --json")).contains("\"version\":" + (SWAPS + 1));
            shell.askUntil("storm loaders", "alive: 1 of " + SWAPS + "\n");
            Files.delete(watched);
            shell.askUntil("storm loaders", "alive: 0 of " + SWAPS + "\n");
            assertThat(shell.ask("solve $m --moves 4 --json"))
                    .contains("\"found\"")
                    .doesNotContain("flood");
            assertThat(shell.finish()).isZero();
        }
    }

    private static Path flood(int version, Path file) throws Exception {
        return new PluginJar("test.flood", version).with(Flood.class).save(file);
    }
}
