package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** Stops, their best order, links and masks, as {@code solve} takes and reports them. */
class StopsAndLinksTest extends InGogo {
    @Test
    void stopsAreTakenAsGivenOrInTheBestOrder() throws Exception {
        gogo.write("aisle.txt", "S........G\n");
        gogo.write("picks.csv", "2,0\n5,0\n");

        assertThat(gogo.run("solve aisle.txt --via 7,0 --stops picks.csv --json")
                        .number("cost"))
                .isEqualTo(19);
        Run best = gogo.run("solve aisle.txt --via 7,0 --stops picks.csv --best-order --json --out route.txt");
        assertThat(best.out())
                .contains("\"cost\":9.0", "\"exact\":true", "\"order\":[1,2,0]")
                .contains("\"legs\":[{\"from\":[0,0],\"to\":[2,0],\"cost\":2.0,\"link\":false},");
        assertThat(gogo.read("route.txt")).isEqualTo("S*1**2*3*G\n");
        gogo.run("solve aisle.txt --best-order").assertFails(2, "--via", "--stops");
    }

    @Test
    void aJumpIsInThePathAndTheCostButNotInTheLength() throws Exception {
        gogo.write("floors.txt", "S..#...\n...#..G\n");
        gogo.write("stairs.txt", "2,0:4,0:5\n");

        Run run = gogo.run("solve floors.txt --links stairs.txt --any-angle --json");
        assertThat(run.number("cost")).isCloseTo(7 + Math.sqrt(5), within(1e-12));
        assertThat(run.number("length")).isCloseTo(2 + Math.sqrt(5), within(1e-12));
        assertThat(run.out()).contains("\"path\":[[0,0],[2,0],[4,0],[6,1]]", "\"cost\":5.0,\"link\":true");
        gogo.run("solve floors.txt --link 2,0:4,0:-1").assertFails(2, "--link", "COST");
    }

    @Test
    void aRouteCanBeSavedByItsWaypoints() throws Exception {
        gogo.write("open.txt", "S...\n...G\n");

        gogo.run("solve open.txt --any-angle --out cells.csv; solve open.txt --any-angle --waypoints --out few.csv");

        assertThat(gogo.read("cells.csv")).isEqualTo("0,0\n1,0\n2,1\n3,1\n");
        assertThat(gogo.read("few.csv")).isEqualTo("0,0\n3,1\n");
        gogo.run("solve open.txt --waypoints").assertFails(2, "--waypoints", "csv");
    }

    @Test
    void aMaskAddsItsWallsAndIsNotOverwritten() throws Exception {
        gogo.write("mask.txt", ".#..\n....\n.#..\n");

        assertThat(gogo.run("solve ring.txt --keep-out mask.txt --json").json()).containsEntry("status", "no-path");
        gogo.run("show ring.txt --keep-out mask.txt --out mask.txt").assertFails(2, "overwrite");
    }

    @Test
    void aMapsImageIsReplacedOnlyWithItsYaml() throws Exception {
        gogo.write("b.pgm", "P2 2 1 255 254 254\n");
        gogo.write(
                "a.yaml",
                "image: b.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.1\n");

        gogo.run("draw a.yaml --block 0,0:0,0 --out b.yaml").assertFails(2, "overwrite");
        assertThat(gogo.run("draw a.yaml --block 0,0:0,0 --out a.yaml").exit()).isZero();
    }

    @Test
    void anEarlierCoordinateSystemBesideASavedGridIsWarnedOf() throws Exception {
        gogo.write("ring.prj", "Units METERS\n");

        assertThat(gogo.run("show ring.txt --out ring.asc").err()).contains("ring.prj was left as it was");
    }

    @Test
    void aWeightedCostIsNotCalledALength() throws Exception {
        writeRobotMap("254 254 254", 0.5, "0, 0, 0", 0.2);

        assertThat(gogo.run("solve robot.yaml --world --from 0.25,0.25 --to 1.25,0.25 --link 0.25,0.25:0.75,0.25:0.1")
                        .out())
                .containsPattern("cost +0.6\nlength +0.5 m\n");
    }

    @Test
    void aFewLinksOnASmallMapNeverChangeTheStrategy() throws Exception {
        gogo.write("floors.txt", "S..#...\n...#..G\n");

        assertThat(gogo.run("solve floors.txt --link 2,0:4,0 --json").json().get("strategy"))
                .isNotEqualTo("dijkstra");
    }

    @Test
    void notesSayThatNoGoalIsInReachAndHowAnAnyAngleOrderWasChosen() throws Exception {
        gogo.write("floors.txt", "S..#...\n...#..G\n");

        assertThat(gogo.run("solve floors.txt --to 4,0 --to 6,1").err()).contains("none of the 2 goals");
        assertThat(gogo.run("solve floors.txt --to 2,1 --via 1,0 --best-order --any-angle")
                        .err())
                .contains("costs of grid routes");
    }

    @Test
    void coverageTakesTheMeanStepCost() throws Exception {
        gogo.write("slope.csv", "1,3,9\n");

        assertThat(gogo.run("cover slope.csv --from 0,0 --step-cost mean --json")
                        .number("cost"))
                .isEqualTo(8);
    }

    @Test
    void aFormatThatCannotShowTheAnswerIsRefusedBeforeTheMapIsRead() throws Exception {
        gogo.write("empty.txt", "");

        gogo.run("solve empty.txt --out route.npy").assertFails(2, "cannot show the result");
        gogo.run("cover empty.txt --out route.npy").assertFails(2, "cannot show the result");
        gogo.run("slice empty.txt --overlay --out cuts.npy").assertFails(2, "cannot show the slices");
    }
}
