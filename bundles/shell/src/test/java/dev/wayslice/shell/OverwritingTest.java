package dev.wayslice.shell;

import static org.assertj.core.api.Assertions.assertThat;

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
}
