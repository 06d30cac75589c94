package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.FieldShading;
import dev.wayslice.drawing.StopColours;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What PNG and GIF show of stops, jumps and fields. */
class DrawnStopsAndFieldsTest extends InGogo {
    private static final int CELL = 32;

    private BufferedImage picture(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile());
    }

    private static int[] cell(BufferedImage picture, int x) {
        return Arrays.stream(picture.getRGB(x * CELL, 0, CELL, CELL, null, 0, CELL))
                .map(argb -> argb & 0xFFFFFF)
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"route.png", "route.gif"})
    void stopsHaveTheirOwnNumbersAndAJumpPassesOverTheCellsBetween(String name) throws Exception {
        gogo.write("aisle.txt", "S.....#...G\n");

        gogo.run("solve aisle.txt --via 1,0 --via 2,0 --link 3,0:9,0 --out " + name);

        BufferedImage picture = picture(name);
        assertThat(cell(picture, 1))
                .contains(StopColours.STOP, DrawingColours.FLOOR)
                .isNotEqualTo(cell(picture, 2));
        assertThat(cell(picture, 5)).contains(StopColours.JUMP).doesNotContain(DrawingColours.ROUTE_CELL);
    }

    @Test
    void aHeatMapRunsFromLightToDarkAndHasAKeyBelow() throws Exception {
        gogo.write("aisle.txt", "............#.\n");

        gogo.run("field aisle.txt --to 0,0 --out field.png");

        BufferedImage picture = picture("field.png");
        int farthest = FieldShading.colour(FieldShading.SHADES);
        assertThat(cell(picture, 0)).contains(FieldShading.colour(1), DrawingColours.GOAL);
        assertThat(cell(picture, 11)).contains(farthest, FieldShading.INK);
        assertThat(cell(picture, 13)).containsOnly(DrawingColours.FLOOR);
        int[] below = picture.getRGB(0, CELL, 14 * CELL, picture.getHeight() - CELL, null, 0, 14 * CELL);
        assertThat(below).contains(0xFF000000 | FieldShading.colour(250), 0xFF000000 | FieldShading.INK);
    }
}
