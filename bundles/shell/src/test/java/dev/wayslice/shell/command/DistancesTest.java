package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The commands {@code field} and {@code matrix}. */
class DistancesTest extends InGogo {
    @Test
    void aFlowFieldGivesEachCellItsCostGoalAndNextStep() throws Exception {
        Run run = gogo.run("field ring.txt --to 3,2 --to 0,0 --moves 4 --at 3,0 --at 1,1 --at 0,0 --json --out f.csv");

        assertThat(run.out())
                .startsWith("{\"reached\":10,\"farthest\":2.0,\"at\":["
                        + "{\"point\":[3,0],\"cost\":2.0,\"source\":0,\"next\":[3,1]},"
                        + "{\"point\":[1,1],\"cost\":null,\"source\":null,\"next\":null},"
                        + "{\"point\":[0,0],\"cost\":0.0,\"source\":1,\"next\":null}]");
        assertThat(gogo.read("f.csv")).isEqualTo("0,1,2,2\n1,-1,-1,1\n2,2,1,0\n");
    }

    @Test
    void aLimitIsInTheWorldsUnits() throws Exception {
        writeRobotMap("254 254 254 254 254", 0.5, "0, 0, 0", 0.2);

        Run run = gogo.run("field robot.yaml --world --from 0.25,0.25 --limit 1.2 --at 1.25,0.25 --out f.csv");

        assertThat(run.out()).containsPattern("reached +3 cells").containsPattern("1.25,0.25 +1 from 0.25,0.25");
        assertThat(gogo.read("f.csv")).isEqualTo("0,0.5,1,-1,-1\n");
    }

    @Test
    void aFieldNeedsOneKindOfEndAndAFormatThatShowsIt() throws Exception {
        gogo.run("field ring.txt").assertFails(2, "--from", "--to");
        gogo.run("field ring.txt --from 0,0 --to 3,2").assertFails(2, "not both");
        gogo.run("field ring.txt --from 0,0 --at 9,9").assertFails(2, "--at", "4 x 3");
        gogo.run("field ring.txt --from 0,0 --out f.map").assertFails(2, "cannot show the field", "csv");
    }

    @Test
    void aMatrixHasARowForEachPointAndNullForNoPath() throws Exception {
        gogo.write("floors.txt", "..#..\n");
        gogo.write("points.csv", "x,y\n0,0\n4,0\n");
        gogo.write("targets.csv", "1,0\n");

        assertThat(gogo.run("matrix floors.txt points.csv --link 1,0:3,0:0.5 --json --out m.csv")
                        .out())
                .startsWith("{\"costs\":[[0.0,2.5],[null,0.0]]");
        assertThat(gogo.read("m.csv")).isEqualTo("0,2.5\n-1,0\n");
        assertThat(gogo.run("matrix floors.txt points.csv targets.csv").out().replaceAll(" +", " "))
                .isEqualTo("from \\ to 1,0\n0,0 1\n4,0 -\n");
    }

    @Test
    void aPointInAWallIsRefusedByItsLineAndNoInputIsReplaced() throws Exception {
        gogo.write("points.csv", "0,0\n\n1,1\n");

        gogo.run("matrix ring.txt points.csv").assertFails(2, "points.csv", "line 3", "wall");
        gogo.run("matrix ring.txt points.csv --snap 1 --out points.csv").assertFails(2, "overwrite");
        gogo.run("solve ring.txt --stops points.csv --snap 1 --out points.csv").assertFails(2, "overwrite");
        assertThat(gogo.run("matrix ring.txt points.csv --snap 1").err()).contains("snapped");
    }

    @Test
    void aWorldPositionIsWrittenAsInARoute() throws Exception {
        writeRobotMap("254 254", 0.1, "0, 0, 0", 0.2);

        assertThat(gogo.run("field robot.yaml --world --from 0.05,0.05 --at 0.15,0.05 --json")
                        .out())
                .contains("\"point\":[0.15,0.05]");
    }
}
