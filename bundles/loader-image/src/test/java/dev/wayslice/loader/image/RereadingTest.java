package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.cost;
import static dev.wayslice.loader.image.Pictures.drawn;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.ends;
import static dev.wayslice.loader.image.Pictures.load;
import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RereadingTest {
    private static Page scribbled(Page page) {
        Point door = page.doors().get(0);
        return page.paint(BLACK, pen -> {
            int[] xs = {door.x() - 8, door.x() - 22, door.x() + 3, door.x() + 20, door.x() + 8};
            int[] ys = {door.y(), door.y() - 25, door.y() - 40, door.y() - 22, door.y()};
            pen.drawPolyline(xs, ys, xs.length);
        });
    }

    @Test
    void aLoopDrawnRoundTheEntranceIsLeftOutWithANote() throws IOException {
        Page page = scribbled(Look.square(2, 0).paper(WHITE).walls(BLACK));
        Grid grid = load(page.image(), LoadOptions.none());
        assertThat(cost(grid, ends(grid))).isCloseTo(cost(page.truth(), page.doors()), withinPercentage(3));
        assertThat(grid.reading().notes().get(0)).contains("outside the outer wall was left out");
    }

    @ParameterizedTest
    @CsvSource({
        "000000,2,png,true",
        "aaaaaa,1,png,true",
        "aaaaaa,1,png,false",
        "999999,1,jpg,false",
        "ff0000,2,png,false"
    })
    void aMazeThatOneLineSealsHasNoPath(String colour, float thickness, String format, boolean hasScribble)
            throws IOException {
        Page sealed = Look.square(2, 0).paper(WHITE).walls(BLACK);
        if (hasScribble) {
            scribbled(sealed);
        }
        Point cell = onTheRoute(sealed);
        sealed.paint(Color.decode("#" + colour), pen -> {
            pen.setStroke(new BasicStroke(thickness));
            pen.draw(new Rectangle2D.Double(cell.x() / 16 * 16 + 0.5, cell.y() / 16 * 16 + 0.5, 16, 16));
        });
        byte[] file = encoded(sealed.walls(BLACK).image(), format);
        Grid unaided = load(file, LoadOptions.none());
        assertThat(cost(unaided, sealed.doors())).isInfinite();
        assertThat(cost(load(file, LoadOptions.none().withEnds(sealed.doors())), sealed.doors()))
                .isInfinite();
    }

    @ParameterizedTest
    @CsvSource({
        "b0b0b0,9,0,png",
        "c8c8c8,9,0,png",
        "c8c8c8,0,20,png",
        "d0d0d0,30,45,png",
        "b0b0b0,9,0,jpg",
        "808080,0,26,jpg",
        "c8c8c8,0,20,jpg"
    })
    void aPaleLineSealsAMazeAtAnyAngleToItsWalls(String colour, double degrees, int rise, String format)
            throws IOException {
        Page page = Look.square(2, degrees).paper(WHITE).paint(Color.decode("#" + colour), pen -> {
            pen.setStroke(new BasicStroke(1));
            pen.draw(new Line2D.Double(0, 170.5 - rise, 320, 170.5 + rise));
        });
        Grid grid = load(
                encoded(page.walls(BLACK).image(), format), LoadOptions.none().withEnds(page.doors()));
        assertThat(cost(grid, page.doors())).isInfinite();
    }

    @Test
    void aRouteRoundAMazeWhoseEntranceIsSealedGetsANote() throws IOException {
        Page page = Look.square(2, 0).paper(WHITE);
        Point door = page.doors().get(0);
        page.paint(new Color(0xB0_B0B0), pen -> pen.fillRect(door.x() - 8, door.y() + 1, 16, 1));
        byte[] file = encoded(page.walls(BLACK).image(), "jpg");
        Grid grid = load(file, LoadOptions.none().withEnds(page.doors()));
        assertThat(cost(grid, page.doors())).isGreaterThan(1.5 * cost(page.truth(), page.doors()));
        assertThat(grid.reading().notes().get(0)).contains("no way through", "round it");
        Grid inward = load(file, Pictures.withEnds(door, page.rooms().get(1)));
        assertThat(inward.reading().notes().get(0)).doesNotContain("round it");
    }

    /** Returns the middle of a cell, well inside the maze, that every route passes. */
    private static Point onTheRoute(Page page) {
        Grid truth = page.truth();
        for (int y = 136; y < 200; y += 16) {
            for (int x = 72; x < 250; x += 16) {
                Grid blocked = truth.withBlocked(new Point(x - 8, y - 8), new Point(x + 8, y + 8));
                if (Double.isInfinite(cost(blocked, page.doors()))) {
                    return new Point(x, y);
                }
            }
        }
        throw new AssertionError("the maze has loops");
    }

    @Test
    void aSealedMazeOfBlocksIsNotSolvedAlongItsWalls() throws IOException {
        String maze = """
                #########
                #S..#...#
                ###.#.#.#
                #...#.#.#
                #.###.#.#
                #...#.#G#
                #########
                """;
        for (int scale : new int[] {1, 6}) {
            Grid grid = load(drawn(maze, scale), LoadOptions.none());
            assertThat(cost(grid, ends(grid))).isInfinite();
        }
    }

    @Test
    void aRouteThatIsAlreadyDrawnIsFloor() throws IOException {
        String maze = """
                #b###########
                #bbbbb#.....#
                #####b#.###.#
                #...#bbb#...#
                #.#.###b#.###
                #.#....bbb..#
                #.#######b#.#
                #.......#b#.#
                #########b###
                """;
        Grid grid = load(drawn(maze, 1), LoadOptions.none());
        assertThat(cost(grid, ends(grid))).isEqualTo(16);
        assertThat(grid.reading().notes().get(0)).contains("coloured line");
    }

    private static Page tiny() {
        return new Page(Plan.square(14, 0, 5), 90, 90, new Point(45, 45), 3.7, 2, 28)
                .paper(WHITE)
                .walls(BLACK)
                .closed(BLACK);
    }

    @Test
    void corridorsThatBlurClosesAreOpenedWithANote() throws IOException {
        Page page = tiny();
        Grid grid = load(page.image(), LoadOptions.none().withEnds(page.rooms()));
        Page large = Look.page(Plan.square(14, 0, 5), 7, 28);
        assertThat(cost(grid, page.rooms()))
                .isCloseTo(cost(large.truth(), large.rooms()) * 3.7 / 16, withinPercentage(35));
        assertThat(grid.reading().notes().get(0)).contains("blurred edges");
    }

    @Test
    void aBlurredMazeThatIsSealedStaysSo() throws IOException {
        Page page = tiny().paint(Color.GRAY, pen -> pen.drawLine(0, 45, 90, 45)).walls(BLACK);
        assertThat(cost(load(page.image(), LoadOptions.none().withEnds(page.rooms())), page.rooms()))
                .isInfinite();
    }
}
