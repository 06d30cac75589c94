package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.cost;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.ends;
import static dev.wayslice.loader.image.Pictures.load;
import static dev.wayslice.loader.image.Pictures.withEnds;
import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import java.awt.Color;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LooksTest {
    @ParameterizedTest
    @EnumSource
    void aMazeIsSolvedUnaidedWhateverItLooksLike(Look look) throws IOException {
        assertSolvedUnaided(look, 1);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void aSecondMazeIsSolvedUnaidedWhateverItLooksLike(Look look) throws IOException {
        assertSolvedUnaided(look, 2);
    }

    private static void assertSolvedUnaided(Look look, long seed) throws IOException {
        Page page = look.page.apply(seed);
        Grid grid = load(encoded(page.image(), look.format), LoadOptions.none());
        double expected = cost(page.truth(), page.doors());
        assertThat(expected).isFinite();
        assertThat(cost(grid, ends(grid))).as("seed " + seed).isCloseTo(expected, withinPercentage(5));
        assertThat(cost(grid, page.doors())).as("seed " + seed).isCloseTo(expected, withinPercentage(5));
    }

    @Test
    void aSolidObstacleInAnUnevenlyLitPhotoIsWall() throws IOException {
        Page page = Look.square(1, 0)
                .paper(WHITE)
                .paint(Color.DARK_GRAY, pen -> pen.fillRect(100, 40, 120, 240))
                .lit((x, y) -> 1 - 0.3 * x, 3);
        Grid grid = load(encoded(page.image(), "jpg"), withEnds(new Point(20, 160), new Point(300, 160)));
        assertThat(grid.isWall(160, 160)).isTrue();
        assertThat(cost(grid, List.of(new Point(20, 160), new Point(300, 160)))).isCloseTo(428, withinPercentage(3));
    }

    @Test
    void theUnknownSpaceOfALaserMapIsWallUnlessTheThresholdFreesIt() throws IOException {
        Page page = Look.square(1, 0)
                .paper(new Color(205, 205, 205))
                .floor(new Color(254, 254, 254))
                .walls(BLACK);
        assertThat(load(page.image(), LoadOptions.none()).isWall(5, 5)).isTrue();
        assertThat(load(page.image(), LoadOptions.none().withThreshold(128)).isWall(5, 5))
                .isFalse();
    }

    @Test
    void aPictureOfNothingButGrainIsRefused() {
        Page page = Look.square(1, 0).paper(Color.GRAY).lit((x, y) -> 1, 2);
        assertThatThrownBy(() -> load(page.image(), LoadOptions.none())).hasMessageContaining("withThreshold");
    }
}
