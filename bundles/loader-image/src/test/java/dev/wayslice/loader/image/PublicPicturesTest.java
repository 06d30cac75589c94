package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.cost;
import static dev.wayslice.loader.image.Pictures.ends;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import dev.wayslice.testkit.PublicMaps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PublicPicturesTest {
    @Test
    void cleanMazesGiveTheirExactCosts() throws IOException {
        for (List<String> row : PublicMaps.expected("mazes")) {
            List<Point> ends = List.of(PublicMaps.point(row.get(1)), PublicMaps.point(row.get(2)));
            Grid grid = new ImageLoader().load(PublicMaps.path("mazes/" + row.get(0)), LoadOptions.none());
            assertThat(cost(grid, Rules.fourMoves(), ends)).as(row.get(0)).isEqualTo(Double.parseDouble(row.get(3)));
            assertThat(cost(grid, ends)).as(row.get(0)).isCloseTo(Double.parseDouble(row.get(4)), within(1e-3));
            assertThat(grid.reading().picture().orElseThrow().isBlackOnWhite()).isTrue();
            for (int end = 0; end < 2 && row.get(5).startsWith("yes"); end++) {
                Point found = ends(grid).get(end);
                assertThat(Math.hypot(
                                found.x() - ends.get(end).x(),
                                found.y() - ends.get(end).y()))
                        .as(row.get(0))
                        .isLessThanOrEqualTo(row.get(5).equals("yes") ? 0 : 3);
            }
        }
    }

    @Tag("slow")
    @Test
    void everydayPicturesGiveTheirCostsWithinFivePerCent() throws IOException {
        for (List<String> row : PublicMaps.expected("everyday")) {
            Path file = PublicMaps.path("everyday/" + row.get(0));
            List<Point> ends = List.of(PublicMaps.point(row.get(1)), PublicMaps.point(row.get(2)));
            double expected = Double.parseDouble(row.get(3));
            Grid given = new ImageLoader().load(file, LoadOptions.none().withEnds(ends));
            assertThat(cost(given, ends)).as(row.get(0)).isCloseTo(expected, withinPercentage(5));
            if (row.get(4).equals("yes")) {
                Grid unaided = new ImageLoader().load(file, LoadOptions.none());
                assertThat(cost(unaided, ends(unaided))).as(row.get(0)).isCloseTo(expected, withinPercentage(5));
            }
        }
    }
}
