package dev.wayslice.shell.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.shell.command.InGogo;
import dev.wayslice.shell.command.Run;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BenchTest extends InGogo {
    @Test
    void eachStrategyGetsALineOfFigures() throws Exception {
        Run run = gogo.run("bench ring.txt --strategy sliced,dijkstra --queries 7 --json");

        assertThat(run.column("strategy")).containsExactly("sliced", "dijkstra");
        assertThat(run.lines()).allSatisfy(line -> {
            assertThat(line)
                    .containsOnlyKeys("strategy", "queries", "wrong", "prepareMillis", "indexBytes", "microsPerQuery");
            assertThat(line).containsEntry("queries", 7).containsEntry("wrong", 0);
            assertThat((Double) line.get("microsPerQuery")).isPositive();
        });
        assertThat(run.exit()).isZero();
    }

    @Test
    void withoutNamesAllThatAcceptAreCompared() throws Exception {
        gogo.write("terrain.csv", "1,9,1\n1,1,1\n");

        Run run = gogo.run("bench terrain.csv");

        assertThat(run.out()).contains("astar", "dijkstra").doesNotContain("sliced");
        assertThat(run.err()).contains("Left out", "sliced");
        assertThat(run.exit()).isZero();
    }

    @Test
    void costsAreHeldAgainstTheFile() throws Exception {
        gogo.write("q.scen", "version 1.0\n0 ring.map 4 3 0 0 3 2 5.00\n0 ring.map 4 3 0 0 3 0 3.01\n");

        Run run = gogo.run("bench ring.txt q.scen --strategy astar --json");

        assertThat(run.json()).containsEntry("queries", 2).containsEntry("wrong", 1);
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void withoutLengthsCostsAreHeldAgainstAnExactStrategy() throws Exception {
        Random random = new Random(1);
        GridBuilder noise = Grid.builder(40, 40);
        for (int wall = 0; wall < 300; wall++) {
            noise.block(random.nextInt(40), random.nextInt(40));
        }
        gogo.session().put("m", noise.build());

        Run run = gogo.run("bench $m --strategy astar --heuristic manhattan --diagonal 1 --queries 100 --json");

        assertThat(run.number("wrong")).isPositive();
        assertThat(run.err()).contains("manhattan");
    }

    @Test
    void aSlowStrategyShortensTheQueriesOfAll() throws Exception {
        gogo.setBench(Pathfinder.create(), new BenchDurations(1, 1, 1));
        gogo.write("q.csv", "0,0,3,2\n".repeat(9));

        Run run = gogo.run("bench ring.txt q.csv --strategy astar,sliced --json");

        assertThat(run.column("queries")).containsExactly(1, 1);
        assertThat(run.err()).contains("1 of the 9");
        assertThat(gogo.run("bench ring.txt q.csv --strategy astar --queries 9 --json")
                        .number("queries"))
                .isEqualTo(9);
    }

    @Test
    void aBadQueryOrAMapWithoutFloorIsRefused() throws Exception {
        gogo.write("q.csv", "0,0,3,2\n1,1,0,0\n");
        gogo.run("m = draw 3x3 --block 0,0:2,2");

        gogo.run("bench ring.txt q.csv").assertFails(2, "line 2", "1,1", "wall");
        gogo.run("bench $m --strategy astar").assertFails(2, "too little");
    }

    @Test
    void thePageShowsTheStrategiesSideBySide() throws Exception {
        Run run = gogo.run("bench ring.txt --from 3,0 --strategy dijkstra,jps --out compare.html --json");

        assertThat(run.column("queries")).containsExactly(1, 1);
        assertThat(gogo.read("compare.html")).contains("dijkstra", "jps");
    }
}
