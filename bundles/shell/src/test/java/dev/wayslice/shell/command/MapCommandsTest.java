package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.service.Pathfinder;
import java.nio.file.Files;
import java.util.List;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Process;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapCommandsTest extends InGogo {
    @Test
    void aLoadedMapIsKeptAndPrintsInOneLine() throws Exception {
        Run run = gogo.run("m = load ring.txt");
        Files.delete(folder.resolve("ring.txt"));

        assertThat(run.out()).contains("4 x 3", "0,0", "3,2");
        assertThat(gogo.session().format(run.value(), Converter.INSPECT)).hasToString("map of 4 x 3 cells");
        assertThat(gogo.run("show $m").out()).isEqualTo(RING);
        assertThat(gogo.run("show $m --digits").out()).isEqualTo("0000\n0110\n0000\n");
    }

    @Test
    void editsApplyInOrderAndAreSavedForALoader() throws Exception {
        gogo.run(
                "draw 4x3 --block 0,0:3,2 --clear 3,2:0,0 --block 1,1:3,1 --clear 3,1 --from 0,0 --to 3,2 --out scene.png");

        assertThat(gogo.run("show scene.png").out()).isEqualTo(RING);
    }

    @Test
    void anEditedMapIsAnsweredAfresh() throws Exception {
        gogo.run("m = load ring.txt; solve $m; m = draw $m --block 1,0 --block 1,2");

        assertThat(gogo.run("solve $m").exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"m = draw $m --block 9,9", "m = (draw $m --oops)", "m = load missing.txt"})
    void aFailedAssignmentKeepsTheMap(String line) throws Exception {
        Object map = gogo.run("m = load ring.txt").value();

        assertThat(gogo.run(line).exit()).isEqualTo(2);
        assertThat(gogo.session().get("m")).isSameAs(map);
    }

    @Test
    void aFailedEditDoesNotPassForTheEditedMap() throws Exception {
        gogo.run("m = load ring.txt; edited = draw $m --block 9,9");

        assertThat(gogo.session().get("edited")).isNull();
    }

    @Test
    void aBuriedMarkerLeavesNoHoleInTheSavedWall() throws Exception {
        Run run = gogo.run("draw ring.txt --block 3,2 --out ring.txt");

        assertThat(gogo.read("ring.txt")).endsWith("...#\n");
        assertThat(run.err()).contains("goal 3,2 lies in a wall");
    }

    @Test
    void whatAFormatLosesIsAWarning() throws Exception {
        Run run = gogo.run("show ring.txt --out ring.map --json");

        assertThat(run.err()).startsWith("Warning: ").contains("start");
        assertThat(run.json()).containsEntry("saved", List.of("ring.map")).containsEntry("from", List.of(0, 0));
    }

    @Test
    void aDirectCallReturnsItsMapAndLeavesItsExitCode() {
        Object map = new LoadCommand(Pathfinder.create()).execute(gogo.session(), List.of("ring.txt", "--to", "3,0"));

        assertThat(((Grid) map).goal()).contains(new Point(3, 0));
        assertThat(gogo.session().get("wayslice.status")).isEqualTo(0);
    }

    @Test
    void theSeedDecidesTheMaze() throws Exception {
        String generate = "generate maze 31x21 --corridor 2 --loops 3 --seed ";
        gogo.run(generate + "9007199254740993 --out a.txt");
        gogo.run(generate + "9007199254740993 --out b.txt");
        gogo.run(generate + "9007199254740992 --out c.txt");

        assertThat(gogo.read("a.txt")).isEqualTo(gogo.read("b.txt")).isNotEqualTo(gogo.read("c.txt"));
        assertThat(gogo.run("m = generate rooms 40x40; solve $m").out()).contains("Found a route");
    }

    @Test
    void slicingReportsAndSavesTheSmallMatrix() throws Exception {
        Run run = gogo.run("slice ring.txt --json --out small.csv");

        assertThat(run.json())
                .containsEntry("width", 4)
                .containsEntry("slices", List.of(3, 3))
                .containsEntry("corners", 4);
        assertThat(gogo.read("small.csv").lines()).containsExactly("1,1,1", "1,-1,1", "1,1,1");
        assertThat(gogo.run("slice ring.txt --overlay --out cuts.png").out()).contains("3 x 3", "cuts.png");
    }

    @Test
    void pluginsAreListedWithTheirBundles() throws Exception {
        Run run = gogo.run("plugins --json");

        assertThat(run.column("kind")).contains("strategy", "heuristic", "loader", "renderer");
        assertThat(run.column("bundle")).contains("dev.wayslice.search.sliced");
        assertThat(gogo.run("plugins").out()).hasLineCount(run.lines().size() + 1);
    }

    @Test
    void outputGoesIntoAPipeEvenFromWithinAClosure() throws Exception {
        gogo.set("count", (session, words) -> Process.Utils.current().in().readAllBytes().length);
        gogo.set("call", (session, words) -> ((Function) words.get(0)).execute(session, List.of()));

        assertThat(gogo.run("show ring.txt | count").value()).isEqualTo(RING.length());
        assertThat(gogo.run("call { show ring.txt } | count").value()).isEqualTo(RING.length());
    }
}
