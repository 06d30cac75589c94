package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest extends InGogo {
    @Test
    void theTextGivesTheFigures() throws Exception {
        Run run = gogo.run("solve ring.txt --strategy astar --check");

        assertThat(run.out().replaceAll(" +", " "))
                .contains(
                        "from 0,0 to 3,2",
                        "cost 5\n",
                        "steps 5\n",
                        "turns 1\n",
                        "strategy astar\n",
                        "exact yes\n",
                        " ms");
        assertThat(run.err()).isEmpty();
        assertThat(run.value()).isNull();
    }

    @Test
    void theJsonHasTheContractsKeys() throws Exception {
        assertThat(gogo.run("solve ring.txt --json").json())
                .containsKeys(
                        "status",
                        "cost",
                        "steps",
                        "turns",
                        "exact",
                        "strategy",
                        "expanded",
                        "from",
                        "to",
                        "path",
                        "millis",
                        "details",
                        "notes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --cut-corners one --diagonal 1.5 | 4.5
            --via 3,0 --via 0,2 | 11
            --from 1,1 --snap 1 --to 3,0 | 2
            --moves N,W --from 3,2 --to 0,0 | 5
            --timeout 1e30 --budget 1e6 | 5
            """)
    void optionsReachTheQuery(String options, double cost) throws Exception {
        assertThat(gogo.run("solve ring.txt --json " + options).number("cost")).isEqualTo(cost);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--weight 2", "--centre", "--heuristic manhattan"})
    void someOptionsGiveUpExactness(String option) throws Exception {
        assertThat(gogo.run("solve ring.txt --json " + option).json()).containsEntry("exact", false);
    }

    @Test
    void warningsGoToStandardErrorAndTheReadingToTheResult() throws Exception {
        gogo.write("grid.csv", "0,0\n1,0\n");

        Run run = gogo.run("solve grid.csv --from 0,0 --to 1,1 --heuristic manhattan");

        assertThat(run.out()).contains("walls").doesNotContain("manhattan");
        assertThat(run.err()).contains("manhattan").doesNotContain("walls");
    }

    @Test
    void everyFormatIsSavedInTheSessionsFolder() throws Exception {
        List<String> files = List.of("r.png", "r.gif", "r.svg", "r.html", "r.txt", "r.csv", "r.json");

        Run run = gogo.run("solve ring.txt --scale 9 --out " + String.join(" --out ", files));

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(files).allSatisfy(name -> assertThat(folder.resolve(name)).isNotEmptyFile());
        assertThat(gogo.read("r.json")).contains("\"cost\":5.0");
    }

    @Test
    void aFailedRunLeavesTheFilesAsTheyWere() throws Exception {
        gogo.write("old.csv", "precious");

        gogo.run("solve ring.txt --from 1,1 --out old.csv").assertFails(2, "wall");
        gogo.run("solve ring.txt --out old.csv --out ring.txt/route.png").assertFails(2, "route.png");
        assertThat(gogo.read("old.csv")).isEqualTo("precious");
    }

    @Test
    void worldPointsAndLengthsAreInMetres() throws Exception {
        writeRobotMap("0 254 254 254 254 254 254 254", 0.05, "-1.8, 1.6, 0", 0.196);
        String solve = "solve robot.yaml --world --to -1.42,1.62 ";

        assertThat(gogo.run(solve + "--from -1.72,1.62").out()).contains("from -1.725,1.625", "0.3 m");
        gogo.run(solve + "--from -1.62,1.62 --clearance 0.15").assertFails(2, "-1.625,1.625 (cell 3,0)");
        assertThat(gogo.run(solve + "--from -1.62,1.62 --clearance 0.15 --snap 0.05 --json")
                        .number("cost"))
                .isCloseTo(0.15, within(1e-9));
        assertThat(gogo.run(solve + "--from -1.62,1.62 --clearance 0.15 --snap 0.05")
                        .err())
                .contains("snapped to -1.575,1.625 (cell 4,0)");
        gogo.run(solve + "--from 5,5").assertFails(2, "5,5 is off the map", "own coordinates");
    }

    @Test
    void aToolInMetresIsRoundedToCells() throws Exception {
        writeRobotMap("254 254 254/254 254 254/254 254 254", 0.5, "0, 0, 0", 0.196);

        Run run = gogo.run("cover robot.yaml --world --from 0.75,0.75 --tool 1.4");

        assertThat(run.out().replaceAll(" +", " ")).contains("coverage 100%", "tool 3");
        assertThat(run.err()).contains("rounded to 1.5 m");
    }

    @Test
    void endsThatCannotBeToldAreRefusedWithOptionsToPaste() throws Exception {
        gogo.write("three.txt", """
                #.#####
                #......
                #.###.#
                #####.#
                """);

        gogo.run("solve three.txt").assertFails(2, "3 candidates", "for instance --from 1,0 --to 5,3");
        gogo.run("solve three.txt --from 5,3").assertFails(2, "for instance --to 6,1");
    }

    @Test
    void aSavedPageKnowsHowItsFileWasRead() throws Exception {
        gogo.write("codes.csv", "1,7\n1,1\n");

        gogo.run("show codes.csv --wall 7 --out map.html");

        assertThat(gogo.read("map.html")).contains("--wall 7");
    }
}
