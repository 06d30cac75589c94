package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayslice.testkit.PublicMaps;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The faults that users report in other path finders, each put to the commands. A slash separates rows. */
class KnownFaultsTest extends InGogo {
    private Run on(String rows, String command) throws Exception {
        gogo.write("case.txt", rows.replace('/', '\n') + "\n");
        return gogo.run(command.replaceFirst("^\\w+", "$0 case.txt --json"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no wandering on open ground | S..G/..../.... | solve | 3 | [[0, 0], [3, 0]]
            no slipping past a corner | S#/.G | solve | 2 | [[0, 0], [0, 1], [1, 1]]
            terrain is not overestimated | 1,1,2,1,1/1,1,1,1,1 | solve --moves 4 --from 0,0 --to 4,0 | 5 | [[0, 0], [4, 0]]
            costs below 1 | 1,1,1,1,1/0.1,0.1,0.1,0.1,0.1 | solve --moves 4 --from 0,0 --to 4,0 | 1.5 | [4, 1], [4, 0]]
            terrain is not ignored | 1,9,1/1,1,1 | solve --moves 4 --from 0,0 --to 2,0 | 4 | [2, 1], [2, 0]]
            a winding route | S....../###.##./G...... | solve --moves 4 | 8 | [3, 2], [0, 2]]
            a goal in a wall | S..# | solve --to 3,0 --nearest | 2 | [2, 0]]
            the nearest free cell is cut off | S.#.# | solve --to 4,0 --nearest | 1 | [1, 0]]
            the nearer of two goals | S#./.#./.#./.../.## | solve --to 2,0 --to 0,4 | 4 | [0, 4]]
            smoothing keeps the corner rule | S#/.G | solve --any-angle | 2 | [[0, 0], [0, 1], [1, 1]]
            coverage goes round walls | S#./.#./... | cover | 6 | [2, 2], [2, 0]]
            """)
    void findsTheRoute(String kind, String rows, String command, double cost, String pathEnd) throws Exception {
        Run run = on(rows, command);

        assertThat(run.number("cost")).isCloseTo(cost, within(1e-9));
        assertThat(run.json().get("path").toString()).endsWith(pathEnd);
        assertThat(run.json()).containsEntry("status", command.contains("--nearest") ? "partial" : "found");
        assertThat(run.exit()).isZero();
    }

    @Test
    void aSecondSearchIsNotMisledByTheFirst() throws Exception {
        assertThat(gogo.run("m = load ring.txt --json; solve $m --json; solve $m --json")
                        .column("cost"))
                .containsExactly(null, 5.0, 5.0);
    }

    @Test
    void twoWallsThatTouchLeaveNoPath() throws Exception {
        Run run = on("S#/#G", "solve");

        assertThat(run.json())
                .containsEntry("status", "no-path")
                .containsEntry("cost", null)
                .containsEntry("path", List.of());
        assertThat(run.exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sliced", "jps"})
    void aFastStrategyRefusesTerrain(String strategy) throws Exception {
        on("1,9,1/1,1,1", "solve --moves 4 --from 0,0 --to 2,0 --strategy " + strategy)
                .assertFails(2, strategy);
    }

    @Test
    void aStartInAWallIsNamed() throws Exception {
        on("#.G", "solve --from 0,0").assertFails(2, "0,0", "wall");
    }

    @Test
    void swappedCoordinatesAreExplained() throws Exception {
        on("S../...", "solve --to 1,2").assertFails(2, "3 x 2", "X,Y");
    }

    @Test
    void aLongCorridorNeedsNoStack() throws Exception {
        assertThat(on("S" + ".".repeat(99_998) + "G", "solve --moves 4").number("cost"))
                .isEqualTo(99_999);
    }

    @Test
    void aHugeEmptyMapIsCrossed() throws Exception {
        gogo.run("m = draw 20000x12000");

        assertThat(gogo.run("solve $m --from 0,0 --to 19999,11999 --json").number("cost"))
                .isCloseTo(24_969.15, within(0.005));
    }

    @Test
    void aLimitIsNotReportedAsNoPath() throws Exception {
        Run run = on("S" + ".".repeat(50) + "G", "solve --budget 5 --strategy astar");

        assertThat(run.json()).containsEntry("status", "limit-reached");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void thereAreNoNeedlessZigzags() throws Exception {
        assertThat(on("S..#/..../#..G", "solve --moves 4 --fewest-turns").json())
                .containsEntry("steps", 5)
                .containsEntry("turns", 2);
    }

    @Test
    void theLastStripIsCovered() throws Exception {
        Run run = on("........../".repeat(8) + "..........", "cover --from 1,1 --tool 3");

        assertThat(run.json().get("details").toString()).contains("covered=90", "reachable=90");
    }

    @Test
    void theRouteStaysInsideAMazeWithAMargin() throws Exception {
        Run run = gogo.run("solve '" + PublicMaps.path("everyday/margin-antialiased.png") + "' --json");

        assertThat(run.number("cost")).isCloseTo(276, within(14.0));
    }

    @Test
    void unknownSpaceIsNotDrivenThroughUnannounced() throws Exception {
        writeRobotMap("254 205 254", 1, "0, 0, 0", 0.196);
        assertThat(gogo.run("solve robot.yaml --from 0,0 --to 2,0").exit()).isEqualTo(1);
        assertThat(gogo.run("solve robot.yaml --from 0,0 --to 2,0 --unknown free")
                        .exit())
                .isZero();

        writeRobotMap("254 205 254", 1, "0, 0, 0", 0.25);
        Run run = gogo.run("solve robot.yaml --from 0,0 --to 2,0 --json");
        assertThat(run.number("cost")).isEqualTo(2);
        assertThat(run.json().get("notes").toString()).contains("unknown", "free");

        Run inText = gogo.run("solve robot.yaml --from 0,0 --to 2,0");
        assertThat(inText.err()).startsWith("Warning: unknown space");
        assertThat(inText.out()).doesNotContain("unknown");
    }

    @Test
    void theOriginsYawCounts() throws Exception {
        writeRobotMap("0 0/0 254", 1, "10, 20, " + Math.PI / 2, 0.196);

        assertThat(gogo.run("solve robot.yaml --world --from 9.4,21.6 --to 9.5,21.5")
                        .out())
                .contains("from 9.5,21.5 to 9.5,21.5");
    }
}
