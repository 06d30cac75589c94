package dev.wayslice.render.image;

import static dev.wayslice.render.image.Pictures.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Reading;
import dev.wayslice.api.SourcePicture;
import dev.wayslice.api.picture.Pixels;
import dev.wayslice.render.image.gif.GifRenderer;
import dev.wayslice.render.image.png.PngRenderer;
import dev.wayslice.testkit.Results;
import dev.wayslice.testkit.TextMaps;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PictureUnderlayTest {
    private static final Grid MAP = TextMaps.grid("""
            ###
            ...
            S.G
            """);

    @Test
    void keepsThePicturesColours() throws IOException {
        BufferedImage picture = drawn(0xFF203080, 0xFFF0E0C0, 1);

        assertThat(cell(picture, 32, 1, 0)).isEqualTo(0x203080);
        assertThat(cell(picture, 32, 1, 1)).isEqualTo(0xF0E0C0);
        assertThat(cell(picture, 32, 1, 2)).isEqualTo(0xFF0000);
    }

    @Test
    void anAnimationKeepsThemToo() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new GifRenderer(encoded -> new TopWall(3, 3, 0xFF203080, 0xFF6E7050)).render(drawing(1), out);

        assertThat(cell(Pictures.read(out.toByteArray()), 32, 1, 1)).isEqualTo(0x6E7050);
    }

    @Test
    void transparentFloorIsLightUnderDarkWallsAndDarkUnderLightOnes() throws IOException {
        assertThat(cell(drawn(0xFF000000, 0, 1), 32, 1, 1)).isEqualTo(0xFFFFFF);
        assertThat(cell(drawn(0xFFFFFFFF, 0, 1), 32, 1, 1)).isEqualTo(0x202020);
    }

    @Test
    void aPictureReadInBlocksIsDrawnAsAGrid() throws IOException {
        assertThat(cell(drawn(0xFF203080, 0xFFF0E0C0, 20), 32, 1, 2)).isEqualTo(0x00FF7F);
    }

    @Test
    void warnsWhenThereIsNoDecoder() throws IOException {
        assertThat(new PngRenderer(null).render(drawing(1), OutputStream.nullOutputStream()))
                .singleElement()
                .asString()
                .contains("in place of the original picture");
    }

    private static Drawing drawing(int cellSize) {
        Reading reading = Reading.none().withPicture(SourcePicture.of(new byte[1], cellSize));
        return Drawing.of(
                MAP.toBuilder().reading(reading).build(),
                Results.found("0,2 2,2").build());
    }

    private static BufferedImage drawn(int wall, int floor, int cellSize) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new PngRenderer(encoded -> new TopWall(3, 3, wall, floor)).render(drawing(cellSize), out);
        return Pictures.read(out.toByteArray());
    }

    private record TopWall(int width, int height, int wall, int floor) implements Pixels {
        @Override
        public void copyRow(int y, int[] argb) {
            Arrays.fill(argb, 0, width, y == 0 ? wall : floor);
        }
    }
}
