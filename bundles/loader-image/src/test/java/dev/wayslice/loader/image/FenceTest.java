package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.converted;
import static dev.wayslice.loader.image.Pictures.cost;
import static dev.wayslice.loader.image.Pictures.drawn;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.ends;
import static dev.wayslice.loader.image.Pictures.load;
import static dev.wayslice.loader.image.Pictures.withEnds;
import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FenceTest {
    private static final String MAZE = """
            ...........
            .#.#######.
            .#.......#.
            .#######.#.
            .#.......#.
            .#.#######.
            .#.......#.
            .#######.#.
            .........#.
            .#########.
            ...........
            """;

    @Test
    void noRuleLetsARouteGoRoundTheOutside() throws IOException {
        Grid grid = load(drawn(MAZE, 1), LoadOptions.none());
        assertThat(ends(grid)).containsExactly(new Point(2, 1), new Point(1, 8));
        assertThat(cost(grid, ends(grid))).isEqualTo(32);
        Rules slippery = Rules.eightMoves().withCornerCutting(CornerCutting.ALWAYS);
        assertThat(cost(grid, slippery, ends(grid))).isGreaterThan(25);
        assertThat(grid.reading().notes().get(0)).contains("withOutside");
    }

    @Test
    void aWideMarginIsFencedToo() throws IOException {
        Page page = new Page(Plan.square(12, 0, 2), 1300, 1300, new Point(650, 650), 24, 3, 10);
        byte[] file = encoded(converted(page.paper(WHITE).walls(BLACK).image(), BufferedImage.TYPE_BYTE_BINARY), "png");
        List<Point> outside = List.of(new Point(650, 400), new Point(650, 900));
        Grid grid = load(file, LoadOptions.none().withEnds(outside));
        assertThat(cost(grid, ends(grid))).isCloseTo(cost(page.truth(), page.doors()), withinPercentage(3));
        assertThat(cost(grid, outside)).isFinite().isGreaterThan(cost(grid, ends(grid)));
    }

    @Test
    void outsideLiftsTheFence() throws IOException {
        Grid grid = load(drawn(MAZE, 1), LoadOptions.none().withOutside());
        assertThat(grid.hasFence()).isFalse();
        assertThat(cost(grid, ends(grid))).isEqualTo(12);
    }

    @Test
    void anEndAnywhereInTheMarginReachesItsNearestOpeningAtItsTrueCost() throws IOException {
        Page page = new Page(Plan.square(5, 0, 3), 70, 70, new Point(35, 35), 8, 2, 0)
                .paper(WHITE)
                .walls(BLACK);
        byte[] file = encoded(page.image(), "png");
        Grid open = load(file, LoadOptions.none().withOutside());
        Point room = new Point(35, 35);
        for (int y = 0; y < 70; y++) {
            Point end = new Point(y % 2 == 0 ? 3 : 66, y);
            Grid grid = load(file, withEnds(end, room));
            List<Point> reached = ends(open).stream()
                    .filter(door -> Double.isFinite(cost(grid, List.of(end, door))))
                    .sorted(Comparator.comparingDouble(door -> cost(grid, List.of(end, door))))
                    .toList();
            double nearest = Math.min(
                    cost(open, List.of(end, ends(open).get(0))),
                    cost(open, List.of(end, ends(open).get(1))));
            assertThat(cost(grid, List.of(end, reached.get(0))))
                    .as("from " + end)
                    .isCloseTo(cost(open, List.of(end, reached.get(0))), within(1e-9))
                    .isCloseTo(nearest, within(1.5));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void aMazeWithNoSolutionIsNotSolvedRoundTheOutside(int degrees) throws IOException {
        Page page = Look.square(2, degrees).paper(WHITE).walls(BLACK);
        page.paint(BLACK, pen -> {
            pen.rotate(Math.toRadians(degrees), 160, 160);
            pen.drawLine(64, 160, 256, 160);
        });
        Grid grid = load(page.image(), LoadOptions.none());
        assertThat(ends(grid)).hasSize(2);
        assertThat(cost(grid, page.doors())).isInfinite();
    }

    @ParameterizedTest
    @ValueSource(ints = {14, 60})
    void ofSeveralMazesTheOneThatHoldsTheEndsIsFenced(int apart) throws IOException {
        Page left = new Page(Plan.square(10, 0, 1), 440, 220, new Point(100, 110), 16, 2, 0)
                .paper(WHITE)
                .walls(BLACK);
        Page right = new Page(Plan.square(10, 0, 2), 440, 220, new Point(260 + apart, 110), 16, 2, 0).walls(BLACK);
        left.paint(BLACK, pen -> pen.drawImage(right.image(), 0, 0, null));

        Grid both = load(left.image(), LoadOptions.none());
        assertThat(both.start()).isEmpty();
        assertThat(both.reading().candidateEnds()).hasSize(4);
        for (Page maze : List.of(left, right)) {
            Grid one = load(left.image(), LoadOptions.none().withEnds(maze.doors()));
            assertThat(cost(one, maze.doors())).isCloseTo(cost(maze.truth(), maze.doors()), withinPercentage(2));
            assertThat(cost(both, maze.doors())).isEqualTo(cost(one, maze.doors()));
        }
    }

    @Test
    void aTinyMazeAndOneWithManyOpeningsAreFenced() throws IOException {
        Plan leaky = Plan.square(12, 0, 1);
        leaky.walls().removeIf(wall -> Math.abs(wall.getX1() + wall.getX2()) == 12 && Math.abs(wall.getY1()) == 3);
        Page tiny = new Page(Plan.square(3, 0, 1), 200, 200, new Point(100, 100), 40, 3, 0);
        for (Page page : List.of(tiny, Look.page(leaky, 2, 0))) {
            Grid grid = load(page.paper(WHITE).walls(BLACK).image(), LoadOptions.none());
            assertThat(grid.hasFence()).isTrue();
            assertThat(cost(grid, page.doors())).isCloseTo(cost(page.truth(), page.doors()), withinPercentage(2));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 25, 40})
    void aTinyMazeIsSolvedInsideAtAnyAngle(int degrees) throws IOException {
        for (long seed = 1; seed <= 8; seed++) {
            Page page = new Page(Plan.square(3, 0, seed), 240, 240, new Point(120, 120), 40, 3, degrees);
            Grid grid = load(page.paper(WHITE).walls(BLACK).image(), LoadOptions.none());
            assertThat(grid.hasFence()).as("seed " + seed).isTrue();
            assertThat(cost(grid, ends(grid)))
                    .as("seed " + seed)
                    .isCloseTo(cost(page.truth(), page.doors()), withinPercentage(5));
        }
    }

    @Test
    void openingsCloseTogetherAreNotFencedOffFromEachOther() throws IOException {
        for (long seed = 1; seed <= 12; seed++) {
            Plan plan = Plan.square(12, 0, seed);
            plan.walls().removeIf(wall -> wall.getY1() + wall.getY2() == -12 && wall.getX1() % 2 == 0);
            Page page = Look.page(plan, 2, 0).paper(WHITE).walls(BLACK);
            Grid grid = load(page.image(), LoadOptions.none().withEnds(page.rooms()));
            assertThat(cost(grid, page.rooms()))
                    .as("seed " + seed)
                    .isCloseTo(cost(page.truth(), page.rooms()), withinPercentage(5));
        }
    }

    @Test
    void threeOpeningsAreListedAndNoneIsChosen() throws IOException {
        Grid grid = load(drawn("#.#####/#...#.#/###.#../#.....#/#####.#", 1), LoadOptions.none());
        assertThat(grid.start()).isEmpty();
        assertThat(grid.reading().candidateEnds()).containsExactly(new Point(1, 0), new Point(6, 2), new Point(5, 4));
    }

    @Test
    void scenesOfScatteredObstaclesAreNotFenced() throws IOException {
        Random random = new Random(5);
        for (int scene = 0; scene < 70; scene++) {
            int count = 3 + random.nextInt(60);
            int largest = 15 + random.nextInt(60);
            boolean bars = scene % 3 == 0;
            Page page = Look.square(1, 0).paper(WHITE).paint(BLACK, pen -> {
                for (int obstacle = 0; obstacle < count; obstacle++) {
                    int width = bars && obstacle % 2 == 0 ? 3 : 5 + random.nextInt(largest);
                    int height = bars && obstacle % 2 == 1 ? 3 : 5 + random.nextInt(largest);
                    pen.fillRect(15 + random.nextInt(220), 15 + random.nextInt(220), width, height);
                }
            });
            Grid grid = load(page.image(), withEnds(new Point(2, 2), new Point(318, 318)));
            assertThat(grid.isWall(2, 2)).as("scene " + scene).isFalse();
            assertThat(grid.hasFence()).as("scene " + scene).isFalse();
        }
    }

    @Test
    void denseRandomNoiseIsNotFenced() throws IOException {
        Random random = new Random(5);
        for (int scene = 0; scene < 150; scene++) {
            BufferedImage image = drawn((".".repeat(24) + "\n").repeat(24), 1);
            for (int at = 1; at < 24 * 24; at++) {
                image.setRGB(at % 24, at / 24, random.nextInt(100) < 38 ? 0 : 0xFF_FFFF);
            }
            assertThat(load(image, LoadOptions.none().withDarkWalls(true)).hasFence())
                    .as("scene " + scene)
                    .isFalse();
        }
    }

    @Test
    void shelvesAndAHutWithTwoDoorsAreNoMaze() throws IOException {
        String shelves =
                "............../.############./............../.############./............../.############./..............";
        String hut = "........./.###.###./.#.....#./.#.....#./.#.....#./.###.###./.........";
        for (String scene : List.of(shelves, hut)) {
            assertThat(load(drawn(scene, 6), withEnds(new Point(0, 0), new Point(50, 40)))
                            .hasFence())
                    .isFalse();
        }
    }
}
