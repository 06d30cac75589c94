package dev.wayslice.render.image;

import static dev.wayslice.render.image.Pictures.cell;
import static dev.wayslice.render.image.Pictures.colour;
import static dev.wayslice.render.image.Pictures.count;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Result;
import dev.wayslice.api.Trace;
import dev.wayslice.render.image.gif.GifRenderer;
import dev.wayslice.testkit.Results;
import dev.wayslice.testkit.TextMaps;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;

class GifRendererTest {
    private static final int EXPLORED = 0x9ECDFF;
    private static final int SPRING_GREEN = 0x00FF7F;
    private static final Grid MAP = TextMaps.grid("""
            S......G
            ........
            """);

    @Test
    void theExploredAreaGrowsAndThenTheRoute() throws IOException {
        List<BufferedImage> frames = frames(Drawing.of(
                MAP, Results.found("0,0 7,0").trace(Results.alongRow(1, 8)).build()));
        List<Integer> explored =
                frames.stream().map(frame -> count(frame, EXPLORED)).toList();
        List<Integer> route =
                frames.stream().map(frame -> count(frame, SPRING_GREEN)).toList();

        assertThat(frames).hasSizeBetween(20, 60);
        assertThat(explored).isSorted().startsWith(0);
        assertThat(explored.stream().distinct()).hasSize(9);
        assertThat(route).isSorted();
        assertThat(route.get(frames.size() / 2)).isZero();
        assertThat(cell(frames.get(frames.size() - 1), 32, 6, 0)).isEqualTo(SPRING_GREEN);
    }

    @Test
    void aCornerSearchShowsItsLinks() throws IOException {
        Trace leap = Trace.of(new int[] {0, 1, 0, 1, 7, 1, 0, 1});
        List<BufferedImage> frames =
                frames(Drawing.of(MAP, Results.found("0,0 7,0").trace(leap).build()));

        assertThat(cell(frames.get(frames.size() - 1), 32, 4, 1)).isEqualTo(0x3D9BFF);
    }

    @Test
    void coverageAnimatesTheRouteItself() throws IOException {
        Result covering =
                Results.found("0,0 7,0 7,1 0,1").details(Map.of("tool", 1)).build();
        List<BufferedImage> frames = frames(Drawing.of(MAP, covering));

        assertThat(frames).hasSizeBetween(20, 60);
        assertThat(colour(frames.get(frames.size() / 2), 3 * 32 + 4, 4)).isEqualTo(SPRING_GREEN);
        assertThat(colour(frames.get(frames.size() / 2), 3 * 32 + 4, 36)).isEqualTo(0xFFFFFF);
        assertThat(colour(frames.get(frames.size() - 1), 3 * 32 + 4, 36)).isEqualTo(SPRING_GREEN);
    }

    @Test
    void aHugeMapIsShrunkAndStillTakesTensOfFrames() throws IOException {
        Drawing drawing = Drawing.of(
                Grid.builder(20_000, 900).build(),
                Results.found("0,450 19999,450").build());
        List<BufferedImage> frames = frames(drawing);

        assertThat(frames).hasSizeBetween(20, 60);
        assertThat(frames.get(0).getWidth()).isEqualTo(1250);
        assertThat(colour(frames.get(frames.size() - 1), 600, 28)).isEqualTo(0xFF0000);
        assertThatThrownBy(() -> frames(drawing.withScale(2)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("over the limit of 20000000");
    }

    @Test
    void aMapAloneIsOneFrameWithAPixelForEachCell() throws IOException {
        List<BufferedImage> frames = frames(Drawing.of(TextMaps.grid("S#.G")));

        assertThat(frames).hasSize(1);
        assertThat(frames.get(0).getRGB(0, 0, 4, 1, null, 0, 4))
                .containsExactly(0xFF00FF00, 0xFF000000, -1, 0xFFFF0000);
    }

    /** Returns what a viewer shows at each frame. */
    private static List<BufferedImage> frames(Drawing drawing) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new GifRenderer(null).render(drawing, out);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(out.toByteArray())));
        List<BufferedImage> frames = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            BufferedImage shown =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            if (i > 0) {
                shown.setData(frames.get(i - 1).getRaster());
            }
            IIOMetadataNode place = (IIOMetadataNode) reader.getImageMetadata(i)
                    .getAsTree("javax_imageio_gif_image_1.0")
                    .getFirstChild();
            int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
            int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
            shown.getGraphics().drawImage(reader.read(i), left, top, null);
            frames.add(shown);
        }
        return frames;
    }
}
