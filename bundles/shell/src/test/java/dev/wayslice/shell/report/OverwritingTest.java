package dev.wayslice.shell.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.shell.command.InGogo;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only {@code draw} may replace a file that a map was read from. */
class OverwritingTest extends InGogo {
    @ParameterizedTest
    @ValueSource(strings = {"solve", "cover", "show", "slice"})
    void theFileOfALoadedAndEditedMapIsKept(String command) throws Exception {
        gogo.run("m = load ring.txt; m = draw $m --block 1,0");

        gogo.run(command + " $m --out ./ring.txt").assertFails(2, "overwrite", "ring.txt");
        assertThat(folder.resolve("ring.txt")).hasContent(RING);
    }

    @Test
    void aRobotMapsImageIsKept() throws Exception {
        gogo.run("draw 3x1 --out office.png");
        byte[] image = Files.readAllBytes(folder.resolve("office.png"));
        gogo.write("office.yaml", """
                image: office.png
                resolution: 1
                origin: [0, 0, 0]
                negate: 0
                occupied_thresh: 0.65
                free_thresh: 0.2
                """);

        gogo.run("solve office.yaml --from 0,0 --to 2,0 --out office.png").assertFails(2, "overwrite", "office.png");
        assertThat(folder.resolve("office.png")).hasBinaryContent(image);
    }

    @Test
    void drawMaySaveOverItsMap() throws Exception {
        gogo.run("m = load ring.txt; draw $m --block 1,0 --out ring.txt");

        assertThat(Files.readString(folder.resolve("ring.txt"))).startsWith("S#..");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"solve other.txt", "cover other.txt", "show other.txt", "slice other.txt", "generate maze 9x9"})
    void theFileOfAMapInAnotherVariableIsKept(String command) throws Exception {
        gogo.write("other.txt", "S.G\n");
        gogo.run("kept = load ring.txt");

        gogo.run(command + " --out ring.txt").assertFails(2, "overwrite", "ring.txt", "$kept");
        assertThat(folder.resolve("ring.txt")).hasContent(RING);
    }

    @Test
    void aMapInAListCountsUntilTheListIsDropped() throws Exception {
        gogo.run("maps = [(load ring.txt)]");
        gogo.run("generate maze 9x9 --out ring.txt").assertFails(2, "$maps");

        assertThat(gogo.run("maps = none; generate maze 9x9 --out ring.txt").exit())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve ring.txt --out hard.txt",
                "solve ring.txt --out soft.txt",
                "solve soft.txt --out ring.txt",
                "m = load soft.txt --json; generate maze 9x9 --out hard.txt"
            })
    void aLinkIsTheSameFile(String line) throws Exception {
        Files.createLink(folder.resolve("hard.txt"), folder.resolve("ring.txt"));
        Files.createSymbolicLink(folder.resolve("soft.txt"), folder.resolve("ring.txt"));

        assertThat(gogo.run(line).err()).contains("would overwrite");
        assertThat(folder.resolve("ring.txt")).hasContent(RING);
        assertThat(folder.resolve("hard.txt")).hasContent(RING);
    }
}
