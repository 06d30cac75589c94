package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.cost;
import static dev.wayslice.loader.image.Pictures.drawn;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.ends;
import static dev.wayslice.loader.image.Pictures.load;
import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import dev.wayslice.testkit.TextMaps;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlocksTest {
    private static final Path EXAMPLE = Path.of("../../examples/blocks.png");
    private static final Rules CLASSIC = Rules.eightMoves().withDiagonal(1.4).withCornerCutting(CornerCutting.ALWAYS);
    private static final String SCENE = """
            S...#...
            .##.#.#.
            ..#...#G
            """;

    @ParameterizedTest
    @CsvSource({"20,png", "0,png", "20,jpg", "0,jpg"})
    void theExampleCostsWhatTheClassicProgramSays(int cell, String format) throws IOException {
        Grid grid = load(
                encoded(ImageIO.read(EXAMPLE.toFile()), format),
                LoadOptions.none().withCell(cell));
        assertThat(List.of(grid.width(), grid.height())).containsExactly(20, 20);
        assertThat(ends(grid)).containsExactly(new Point(0, 0), new Point(19, 19));
        assertThat(cost(grid, CLASSIC, ends(grid))).isCloseTo(30.8, within(1e-9));
        assertThat(grid.reading().picture().orElseThrow().cellSize()).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"2,0,0", "7,0,0", "3,1,0", "4,1,0", "10,1,0", "10,1,192", "16,2,0", "33,1,224"})
    void theSizeIsFoundFromLinesOrEdgesAndALeftoverStripIsDropped(int cell, int line, int lineGrey) throws IOException {
        BufferedImage image = new BufferedImage(9 * cell - 1, 4 * cell - 1, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.drawImage(drawn(SCENE, cell), 0, 0, null);
        pen.setColor(new Color(lineGrey, lineGrey, lineGrey));
        for (int at = 0; at < image.getWidth(); at += cell) {
            pen.fillRect(at, 0, line, image.getHeight());
            pen.fillRect(0, at, image.getWidth(), line);
        }
        assertThat(TextMaps.text(load(image, LoadOptions.none().withCell(LoadOptions.AUTO_CELL))))
                .isEqualTo(SCENE);
    }

    @Test
    void thinWallsAreNotMistakenForGridLines() throws IOException {
        Page page = Look.page(Plan.square(12, 0, 1), 1, 0).paper(WHITE).walls(BLACK);
        BufferedImage maze = page.image().getSubimage(63, 63, 194, 194);
        maze.setRGB(5, 5, 0xFFFE_FEFE);
        assertThatThrownBy(() -> load(maze, LoadOptions.none().withCell(LoadOptions.AUTO_CELL)))
                .hasMessageContaining("withCell");
        assertThat(load(maze, LoadOptions.none().withCell(16)).reading().notes().get(0))
                .contains("lost");
    }

    @Test
    void aRuledSceneThatIsReadPixelByPixelGetsAHint() throws IOException {
        assertThat(new ImageLoader()
                        .load(EXAMPLE, LoadOptions.none())
                        .reading()
                        .notes()
                        .get(0))
                .contains("withCell(LoadOptions.AUTO_CELL)");
    }

    @Test
    void aBlockLargerThanThePictureIsRefused() {
        assertThatThrownBy(() -> load(drawn(SCENE, 1), LoadOptions.none().withCell(4)))
                .hasMessageContaining("8 x 3");
    }

    @Test
    void aSavedMapReadsBackExactly() throws IOException {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            int width = 1 + random.nextInt(round % 10 == 0 ? 150 : 6);
            int[] cells = random.ints(width * (1 + random.nextInt(6)), 0, 2).toArray();
            cells[random.nextInt(cells.length)] = 2;
            cells[random.nextInt(cells.length)] = round % 2 == 0 ? 3 : 0;
            int scale = 1 + random.nextInt(3);
            StringBuilder text = new StringBuilder();
            for (int at = 0; at < cells.length; at++) {
                text.append(".#SG".charAt(cells[at])).append(at % width == width - 1 ? "\n" : "");
            }
            if (text.indexOf("S") >= 0 || text.indexOf("G") >= 0) {
                Grid grid = load(saved(cells, width, scale), LoadOptions.none().withCell(round % 3 == 0 ? 0 : scale));
                assertThat(TextMaps.text(grid)).isEqualTo(text.toString());
                assertThat(grid.hasFence()).isFalse();
            }
        }
    }

    private static byte[] saved(int[] cells, int width, int scale) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageInfo info = new ImageInfo(width * scale, cells.length / width * scale, 2, false, false, true);
        PngWriter writer = new PngWriter(bytes, info);
        writer.getMetadata().setText("Comment", "Wayslice map: black is wall", true, false);
        PngChunkPLTE palette = writer.getMetadata().createPLTEChunk();
        palette.setNentries(4);
        palette.setEntry(0, 255, 255, 255);
        palette.setEntry(2, 0, 255, 0);
        palette.setEntry(3, 255, 0, 0);
        int[] row = new int[info.cols];
        for (int y = 0; y < info.rows; y++) {
            int first = y / scale * width;
            Arrays.setAll(row, x -> cells[first + x / scale]);
            writer.writeRowInt(row);
        }
        writer.end();
        return bytes.toByteArray();
    }
}
