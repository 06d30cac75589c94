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
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndsTest {
    private static Page closedMaze() {
        return Look.square(3, 0).paper(WHITE).walls(BLACK).closed(BLACK);
    }

    private static void assertRoomsAreTheEnds(Page page, String format) throws IOException {
        Grid grid = load(encoded(page.image(), format), LoadOptions.none());
        assertThat(cost(grid, ends(grid))).isCloseTo(cost(page.truth(), page.rooms()), withinPercentage(4));
    }

    @ParameterizedTest
    @CsvSource({"10,png", "10,jpg", "15,png"})
    void theOutlineOfAMarkIsFloorEvenWhereItTouchesAWall(int size, String format) throws IOException {
        Page page = closedMaze();
        for (int end = 0; end < 2; end++) {
            page.dot(BLACK, page.rooms().get(end), size)
                    .dot(end == 0 ? Color.GREEN : Color.RED, page.rooms().get(end), size - 4);
        }
        assertRoomsAreTheEnds(page, format);
    }

    @Test
    void aMarkThatFillsASealedCellStaysShutIn() throws IOException {
        Page page = closedMaze()
                .dot(Color.GREEN, closedMaze().rooms().get(0), 9)
                .paint(Color.RED, pen -> {
                    pen.fillRect(160, 160, 16, 16);
                    pen.setColor(BLACK);
                    pen.drawRect(160, 160, 16, 16);
                });
        Grid grid = load(page.image(), LoadOptions.none());
        assertThat(cost(grid, ends(grid))).isInfinite();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stroke", "cross", "ring"})
    void twoColouredFiguresOfAnyShapeAreMarks(String shape) throws IOException {
        Page page = closedMaze();
        for (int end = 0; end < 2; end++) {
            Point at = page.rooms().get(end);
            page.paint(end == 0 ? Color.RED : Color.BLUE, pen -> {
                pen.setStroke(new BasicStroke(1.3f));
                pen.translate(at.x(), at.y());
                if (shape.equals("ring")) {
                    pen.drawOval(-5, -5, 10, 10);
                } else {
                    pen.drawLine(-4, -4, 4, 4);
                    pen.drawLine(shape.equals("cross") ? 4 : -4, -4, shape.equals("cross") ? -4 : 4, 4);
                }
            });
        }
        assertRoomsAreTheEnds(page, "png");
    }

    @Test
    void twoPalePatchesAreMarks() throws IOException {
        Page page = closedMaze();
        page.dot(new Color(190, 240, 190), page.rooms().get(0), 11)
                .dot(new Color(255, 192, 203), page.rooms().get(1), 11);
        assertRoomsAreTheEnds(page, "png");
    }

    @Test
    void aLargeGreenAndRedMarkStandOutFromAWindowsButtons() throws IOException {
        Page page = closedMaze();
        page.dot(Color.GREEN, page.rooms().get(0), 12)
                .dot(Color.RED, page.rooms().get(1), 12);
        page.dot(Color.RED, new Point(8, 8), 6).dot(Color.ORANGE, new Point(28, 8), 6);
        assertRoomsAreTheEnds(page.dot(Color.BLUE, new Point(48, 8), 6), "png");
    }

    @Test
    void colouredTitlesAreNoEnds() throws IOException {
        Page page = closedMaze().lettering(Color.RED, 20, 10, 4).lettering(Color.BLUE, 200, 295, 4);
        assertThat(load(page.image(), LoadOptions.none()).start()).isEmpty();
    }

    @Test
    void twoBlobsOfALogoDoNotDisplaceTheOpenings() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK);
        page.dot(Color.RED, new Point(20, 20), 12).dot(Color.BLUE, new Point(45, 20), 12);
        assertThat(load(page.image(), LoadOptions.none()).reading().notes().get(0))
                .contains("two openings");
    }

    @Test
    void aMarkAtOneOfTwoOpeningsLeadsToTheOther() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK);
        Point inside = new Point(page.doors().get(1).x(), page.doors().get(1).y() - 8);
        Grid grid = load(page.dot(Color.GREEN, inside, 9).image(), LoadOptions.none());
        assertThat(grid.start()).contains(inside);
        assertThat(grid.goal().orElseThrow().y()).isLessThan(70);
    }

    @Test
    void aNotchInTheOuterWallIsNoEnd() throws IOException {
        Page page = Look.square(3, 0).paper(WHITE).walls(BLACK);
        page.paint(BLACK, pen -> pen.drawRect(64, 160, 8, 8)).paint(WHITE, pen -> pen.fillRect(60, 162, 8, 4));
        Grid grid = load(page.image().getSubimage(63, 63, 194, 194), LoadOptions.none());
        assertThat(grid.reading().notes().get(0)).contains("two openings that lead into");
        assertThat(cost(grid, ends(grid))).isCloseTo(cost(page.truth(), page.doors()), withinPercentage(5));
    }

    private static Page rings(boolean hubIsOpen) {
        return Look.square(1, 0).paper(WHITE).paint(BLACK, pen -> {
            for (int radius = 16; radius <= 128; radius += 16) {
                int gap = radius == 16 && !hubIsOpen ? 0 : 900 / radius;
                pen.drawArc(160 - radius, 160 - radius, 2 * radius, 2 * radius, 9 * radius, 360 - gap);
            }
        });
    }

    @Test
    void aRoundMazeWithOneOpeningLeadsToItsCentre() throws IOException {
        Grid grid = load(rings(true).image(), LoadOptions.none());
        Point goal = grid.goal().orElseThrow();
        assertThat(Math.hypot(goal.x() - 160, goal.y() - 160)).isLessThan(4);
        assertThat(cost(grid, ends(grid))).isBetween(400.0, 2000.0);
        assertThat(grid.reading().notes().get(0)).contains("the only opening and the centre");
    }

    @Test
    void aMarkAtTheOnlyOpeningIsNotPairedWithIt() throws IOException {
        Point door = load(rings(true).image(), LoadOptions.none()).start().orElseThrow();
        Grid grid = load(rings(true).dot(Color.RED, door, 7).image(), LoadOptions.none());
        assertThat(cost(grid, ends(grid))).isGreaterThan(400);
    }

    @Test
    void squareCellsInARoundOutlineHaveNoEvidentCentre() throws IOException {
        Plan plan = Plan.shaped(18, (x, y) -> x * x + y * y < 1, 0, 2);
        plan.walls().add(plan.doors().get(1));
        Grid grid = load(Look.page(plan, 2, 0).paper(WHITE).walls(BLACK).image(), LoadOptions.none());
        assertThat(grid.start()).isPresent();
        assertThat(grid.goal()).isEmpty();
    }

    @Test
    void marksOutsideAClosedMazeAreNotJoinedRoundIt() throws IOException {
        Page page = closedMaze().dot(Color.GREEN, new Point(160, 50), 9).dot(Color.RED, new Point(160, 270), 9);
        Grid grid = load(page.image(), LoadOptions.none());
        assertThat(grid.start()).isEmpty();
        assertThat(grid.reading().candidateEnds()).hasSize(2);
    }

    @Test
    void aHubThatIsShutIsNoGoal() throws IOException {
        assertThat(load(rings(false).image(), LoadOptions.none()).goal()).isEmpty();
    }

    @Test
    void aSquareMazeLeadsToItsCentreOnlyIfThatIsARoom() throws IOException {
        Plan plan = Plan.square(12, 0, 3);
        plan.walls().add(plan.doors().get(1));
        Page plain = Look.page(plan, 2, 0).paper(WHITE).walls(BLACK);
        Grid noRoom = load(plain.image(), LoadOptions.none());
        assertThat(noRoom.start()).isPresent();
        assertThat(noRoom.goal()).isEmpty();

        Grid room =
                load(plain.paint(WHITE, pen -> pen.fillRect(129, 129, 62, 62)).image(), LoadOptions.none());
        Point goal = room.goal().orElseThrow();
        assertThat(Math.hypot(goal.x() - 160, goal.y() - 160)).isLessThan(12);
    }

    @Test
    void theOnlyOpeningIsTheOtherEndOfOneThatIsGiven() throws IOException {
        String maze = """
                #.#####
                #...#.#
                ###.#.#
                #.....#
                #######
                """;
        Grid grid = load(drawn(maze, 1), LoadOptions.none().withEnds(List.of(new Point(5, 1))));
        assertThat(ends(grid)).containsOnly(new Point(1, 0));
    }

    @Test
    void marksInTheCornersOfABorderlessMazeAreOnTheSideThatJoinsThem() throws IOException {
        String maze = """
                S.#.....
                #.#.###.
                #...#.#.
                ###.#.##
                ....#..#
                .####.##
                ...##..#
                G#.#####
                """;
        Grid grid = load(drawn(maze, 10), LoadOptions.none());
        assertThat(grid.isWall(5, 15)).isTrue();
        assertThat(cost(grid, ends(grid))).isFinite();
    }
}
