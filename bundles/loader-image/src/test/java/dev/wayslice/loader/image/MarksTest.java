package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.cost;
import static dev.wayslice.loader.image.Pictures.drawn;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.ends;
import static dev.wayslice.loader.image.Pictures.load;
import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.testkit.TextMaps;
import java.awt.Color;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarksTest {
    @ParameterizedTest
    @CsvSource({
        "00ff00,ff0000,1,png",
        "008000,ff0000,9,png",
        "ff0000,0000ff,9,png",
        "ff0000,00ffff,5,png",
        "00c000,ff0000,9,jpg",
        "ff0000,1e90ff,12,jpg",
        "ff0000,000080,7,jpg"
    })
    void theColoursSayWhichMarkIsTheStart(String start, String goal, int size, String format) throws IOException {
        for (Color[] colours : new Color[][] {{WHITE, BLACK}, {BLACK, WHITE}}) {
            Page page = Look.square(3, 0).paper(colours[0]).walls(colours[1]);
            page.dot(Color.decode("#" + start), page.rooms().get(1), size);
            page.dot(Color.decode("#" + goal), page.rooms().get(0), size);
            Grid grid = load(encoded(page.image(), format), LoadOptions.none());
            assertThat(ends(grid).get(0).y()).isCloseTo(page.rooms().get(1).y(), within(1));
            assertThat(cost(grid, ends(grid))).isCloseTo(cost(page.truth(), page.rooms()), withinPercentage(2));
        }
    }

    @Test
    void marksAreFoundInADimPhoto() throws IOException {
        Page page = Look.square(3, 6).paper(new Color(255, 245, 220)).walls(Color.DARK_GRAY);
        page.dot(new Color(30, 170, 50), page.rooms().get(0), 9)
                .dot(new Color(220, 30, 30), page.rooms().get(1), 9);
        Grid grid =
                load(encoded(page.blurred(1).lit((x, y) -> 0.7 - 0.25 * x, 3).image(), "jpg"), LoadOptions.none());
        assertThat(cost(grid, ends(grid))).isCloseTo(cost(page.truth(), page.rooms()), withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#######/#S#..G#/#.#.###/#...###/#######",
                "#S#####/#.#...#/#...#.#/#####G#",
                "S..#/.#../...G",
                "S#./##./..G"
            })
    void marksOfOnePixelAreFloorEvenInAWall(String text) throws IOException {
        assertThat(TextMaps.text(load(drawn(text, 1), LoadOptions.none())))
                .isEqualTo(TextMaps.text(TextMaps.grid(text)));
    }

    @Test
    void blueWallsAreNoMarkEvenWhereOneStandsAlone() throws IOException {
        String text = "bbbbbbbbb/bS......b/b.......b/b...b...b/b.......b/b......Gb/bbbbbbbbb";
        assertThat(TextMaps.text(load(drawn(text, 1), LoadOptions.none())))
                .isEqualTo(TextMaps.text(TextMaps.grid(text.replace('b', '#'))));
    }

    @Test
    void dotsAreFoundBesideLinesAndLetteringOfTheirColour() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK).closed(BLACK);
        page.dot(Color.GREEN, page.rooms().get(0), 9)
                .dot(Color.RED, page.rooms().get(1), 9);
        page.lettering(Color.GREEN, 60, 20, 5).paint(Color.RED, pen -> pen.drawLine(60, 300, 260, 300));
        assertThat(ends(load(page.image(), LoadOptions.none()))).isEqualTo(page.rooms());
    }

    @Test
    void threeMarksAreListedAndNoneIsChosen() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK).closed(BLACK);
        page.dot(Color.GREEN, page.rooms().get(0), 7)
                .dot(Color.RED, page.rooms().get(1), 7);
        Grid grid = load(page.dot(Color.RED, new Point(168, 168), 7).image(), LoadOptions.none());
        assertThat(grid.goal()).isEmpty();
        assertThat(grid.reading().candidateEnds())
                .containsExactlyInAnyOrder(page.rooms().get(0), page.rooms().get(1), new Point(168, 168));
    }

    @Test
    void marksThatAreOnlyTheLargestOfSeveralAreNotedAsAGuess() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK).closed(BLACK);
        page.dot(Color.GREEN, page.rooms().get(0), 11)
                .dot(Color.RED, page.rooms().get(1), 11);
        assertThat(load(page.image(), LoadOptions.none()).reading().notes().get(0))
                .doesNotContain("guess");
        page.paint(Color.RED, pen -> pen.fillRect(10, 10, 6, 6)).paint(Color.GREEN, pen -> pen.fillRect(30, 10, 6, 6));
        assertThat(load(page.image(), LoadOptions.none()).reading().notes().get(0))
                .contains("a guess", "largest of several");
    }

    @Test
    void marksAwayFromBothOpeningsAreNotedAsAGuess() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK);
        page.dot(Color.BLUE, new Point(104, 152), 9).dot(Color.BLUE, new Point(200, 168), 9);
        assertThat(load(page.image(), LoadOptions.none()).reading().notes().get(0))
                .contains("a guess", "two openings");
    }

    @Test
    void aBlobThatIsNoEndIsNotedAsFloor() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK).dot(Color.RED, new Point(168, 168), 13);
        assertThat(load(page.image(), LoadOptions.none().withEnds(page.doors()))
                        .reading()
                        .notes()
                        .get(0))
                .contains("mark at 168,168 was read as floor");
    }

    @Test
    void anOrnamentInTheMarginDoesNotDisplaceTheOpenings() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK).dot(Color.RED, new Point(20, 20), 12);
        assertThat(load(page.image(), LoadOptions.none()).reading().notes().get(0))
                .contains("two openings");
    }
}
