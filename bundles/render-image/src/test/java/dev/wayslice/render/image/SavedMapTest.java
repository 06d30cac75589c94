package dev.wayslice.render.image;

import static dev.wayslice.render.image.Pictures.colour;
import static dev.wayslice.render.image.Pictures.png;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.render.image.png.PngRenderer;
import dev.wayslice.testkit.TextMaps;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SavedMapTest {
    @Test
    void keepsEveryCellAtAnyWidthScaleAndNumberOfColours() throws IOException {
        Random random = new Random(1);
        for (int width = 2; width < 140; width++) {
            GridBuilder builder = Grid.builder(width, 3);
            for (int i = 0; i < width; i++) {
                builder.block(random.nextInt(width), random.nextInt(3));
            }
            if (random.nextBoolean()) {
                builder.clear(0, 0).start(new Point(0, 0)).clear(width - 1, 2).goal(new Point(width - 1, 2));
            }
            if (random.nextBoolean()) {
                builder.fence(1, 1);
            }
            Grid grid = builder.build();
            int scale = 1 + random.nextInt(3);
            BufferedImage picture =
                    png(scale == 1 ? Drawing.of(grid) : Drawing.of(grid).withScale(scale));

            assertThat(picture.getWidth()).isEqualTo(width * scale);
            for (int y = 0; y < 3 * scale; y++) {
                for (int x = 0; x < width * scale; x++) {
                    assertThat(colour(picture, x, y)).isEqualTo(expected(grid, new Point(x / scale, y / scale)));
                }
            }
        }
    }

    private static int expected(Grid grid, Point cell) {
        if (grid.isWall(cell.x(), cell.y())) {
            return grid.isFence(cell.x(), cell.y()) ? 0x404040 : 0;
        }
        if (cell.equals(grid.start().orElse(null))) {
            return 0x00FF00;
        }
        return cell.equals(grid.goal().orElse(null)) ? 0xFF0000 : 0xFFFFFF;
    }

    @Test
    void saysThatBlackIsWallAheadOfThePixels() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThat(new PngRenderer(null).render(Drawing.of(TextMaps.grid("S#G")), out))
                .isEmpty();
        assertThat(out.toString(StandardCharsets.ISO_8859_1))
                .containsSubsequence("tEXtComment\0Wayslice map: black is wall", "IDAT");
    }

    @Test
    void warnsOfWhatIsLost() throws IOException {
        Grid grid = TextMaps.grid("S9#").toBuilder()
                .goal(new Point(2, 0))
                .frame(WorldFrame.of(1, 0, 0, 0, 1))
                .build();

        assertThat(String.join(";", new PngRenderer(null).render(Drawing.of(grid), OutputStream.nullOutputStream())))
                .contains("terrain", "world frame", "goal at 2,0");
    }

    @Test
    void refusesAnAbsurdScaleWithTheLimit() {
        assertThatThrownBy(() -> png(Drawing.of(Grid.builder(100, 100).build()).withScale(Integer.MAX_VALUE)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("over the limit of 1000000000", "at most withScale(316)");
    }
}
