package dev.wayslice.render.image;

import static dev.wayslice.render.image.Pictures.cell;
import static dev.wayslice.render.image.Pictures.colour;
import static dev.wayslice.render.image.Pictures.count;
import static dev.wayslice.render.image.Pictures.png;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Reading;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Slices;
import dev.wayslice.api.SourcePicture;
import dev.wayslice.api.Status;
import dev.wayslice.render.image.png.PngRenderer;
import dev.wayslice.testkit.Results;
import dev.wayslice.testkit.TextMaps;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PngRendererTest {
    private static final int WHITE = 0xFFFFFF;
    private static final int RED = 0xFF0000;
    private static final int BLUE = 0x0000FF;
    private static final int SPRING_GREEN = 0x00FF7F;
    private static final Grid MAP = TextMaps.grid("""
            S#G.
            ....
            """);
    private static final Result RESULT = Results.found("0,0 0,1 2,1 2,0").build();

    @Test
    void aSmallGridIsEnlargedWithLinesGreenCellsAndDots() throws IOException {
        BufferedImage picture = png(Drawing.of(MAP, RESULT));

        assertThat(picture.getWidth()).isEqualTo(4 * 32);
        assertThat(cell(picture, 32, 0, 0)).isEqualTo(RED);
        assertThat(cell(picture, 32, 1, 0)).isZero();
        assertThat(cell(picture, 32, 2, 0)).isEqualTo(BLUE);
        assertThat(cell(picture, 32, 1, 1)).isEqualTo(SPRING_GREEN);
        assertThat(cell(picture, 32, 3, 1)).isEqualTo(WHITE);
        assertThat(colour(picture, 110, 32)).isEqualTo(0xA6ABB3);
    }

    @Test
    void scaleOneGivesAPixelForEachCell() throws IOException {
        BufferedImage picture = png(Drawing.of(MAP, RESULT).withScale(1));

        assertThat(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, 4))
                .containsExactly(0xFFFF0000, 0xFF000000, 0xFF0000FF, -1, 0xFF00FF7F, 0xFF00FF7F, 0xFF00FF7F, -1);
    }

    @Test
    void aBlackAndWhitePictureGetsARedLineAndKeepsItsMarginWhite() throws IOException {
        Grid maze = MAP.toBuilder()
                .fence(3, 0)
                .reading(Reading.none().withPicture(SourcePicture.blackOnWhite()))
                .build();
        BufferedImage picture = png(Drawing.of(maze, RESULT));

        assertThat(cell(picture, 32, 1, 1)).isEqualTo(RED);
        assertThat(cell(picture, 32, 3, 0)).isEqualTo(WHITE);
        assertThat(cell(picture, 32, 0, 0)).isEqualTo(0x00A83C);
    }

    @Test
    void aWideLineStaysOnItsOwnSideOfAThinWall() throws IOException {
        Grid grid = Grid.builder(2000, 200)
                .block(new Point(0, 100), new Point(1999, 100))
                .build();
        BufferedImage picture =
                png(Drawing.of(grid, Results.found("0,99 1999,99").build()));

        assertThat(colour(picture, 1000, 95)).isEqualTo(RED);
        assertThat(colour(picture, 1000, 100)).isZero();
        assertThat(colour(picture, 1000, 101)).isEqualTo(WHITE);
    }

    @Test
    void inANarrowCorridorOfALargeMapTheLineStaysThinAndGlows() throws IOException {
        Grid grid = Grid.builder(2000, 200)
                .block(new Point(0, 98), new Point(1999, 100))
                .clear(new Point(0, 99), new Point(1999, 99))
                .clear(1000, 98)
                .build();
        BufferedImage picture =
                png(Drawing.of(grid, Results.found("0,99 1999,99").build()));

        assertThat(colour(picture, 1000, 99)).isEqualTo(RED);
        assertThat(colour(picture, 1000, 100)).isZero();
        assertThat(colour(picture, 1000, 98))
                .isEqualTo(colour(picture, 1000, 105))
                .isNotIn(RED, WHITE);
    }

    @Test
    void withoutARouteTheEndsAreStillMarked() throws IOException {
        Result none = Result.builder(Status.NO_PATH, "test", new Point(0, 0), new Point(2, 0))
                .build();
        BufferedImage picture = png(Drawing.of(MAP, none));

        assertThat(cell(picture, 32, 0, 0)).isEqualTo(RED);
        assertThat(cell(picture, 32, 2, 0)).isEqualTo(BLUE);
        assertThat(count(picture, SPRING_GREEN)).isZero();
    }

    @Test
    void aPartialRouteShowsWhereItStops() throws IOException {
        Result partial = Result.builder(Status.PARTIAL, "test", new Point(0, 0), new Point(3, 0))
                .route(Results.route(Route.builder(), "0,0 2,0"), 2)
                .build();
        BufferedImage picture = png(Drawing.of(TextMaps.grid("S..#"), partial));

        assertThat(cell(picture, 32, 2, 0)).isEqualTo(0xFF9500);
        assertThat(cell(picture, 32, 3, 0)).isEqualTo(BLUE);
    }

    @Test
    void anAnyAngleLegIsStraight() throws IOException {
        Route leg = Results.route(Route.anyAngleBuilder(), "0,0 900,300");
        BufferedImage picture = png(
                Drawing.of(Grid.builder(1000, 400).build(), Results.found(leg).build()));

        for (int y = 30; y < 300; y += 30) {
            assertThat(colour(picture, 3 * y, y)).isEqualTo(RED);
            assertThat(colour(picture, 3 * y, y + 8)).isEqualTo(WHITE);
        }
    }

    @Test
    void dearerTerrainIsDarker() throws IOException {
        BufferedImage picture = png(Drawing.of(
                TextMaps.grid("S129G/....."), Results.found("0,1 4,1").build()));

        assertThat(cell(picture, 32, 1, 0)).isEqualTo(WHITE).isGreaterThan(cell(picture, 32, 2, 0));
        assertThat(cell(picture, 32, 3, 0)).isPositive().isLessThan(cell(picture, 32, 2, 0));
    }

    @Test
    void anEvenToolSweepsFurtherRightAndDown() throws IOException {
        Result covering = Results.found("1,1 4,1").details(Map.of("tool", 2)).build();
        BufferedImage picture = png(Drawing.of(Grid.builder(7, 4).build(), covering));

        assertThat(cell(picture, 32, 5, 2)).isEqualTo(SPRING_GREEN);
        assertThat(cell(picture, 32, 2, 0)).isEqualTo(WHITE);
        assertThat(cell(picture, 32, 2, 1)).isEqualTo(0x00693C);
    }

    @Test
    void slicesAreCutsAndCornersOverTheMap() throws IOException {
        Grid grid = TextMaps.grid(".##../.....");
        Slices slices = Slices.of(
                new int[] {0, 1, 3}, new int[] {0, 1}, TextMaps.grid(".#./..."), TextMaps.grid("...../#..#."));
        BufferedImage picture = png(Drawing.of(grid, slices));

        assertThat(cell(picture, 32, 3, 1)).isEqualTo(0xFF4D00);
        assertThat(colour(picture, 3 * 32, 10)).isNotIn(WHITE, 0);
        assertThat(colour(picture, 4 * 32, 10)).isEqualTo(WHITE);
    }

    @Test
    void anInterruptCancelsIt() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> png(Drawing.of(MAP, RESULT))).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aFailedWriteIsAnIoException() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();

        assertThatThrownBy(() -> new PngRenderer(null).render(Drawing.of(MAP), closed))
                .isInstanceOf(IOException.class);
    }
}
