package dev.wayslice.shell.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.shell.command.InGogo;
import dev.wayslice.shell.command.Run;
import dev.wayslice.testkit.PublicMaps;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.service.command.CommandSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest extends InGogo {
    private static final String SCENARIO =
            "version 1\n0\tmaps/ring.map\t4\t3\t0\t0\t3\t2\t5\n0\tmaps/ring.map\t4\t3\t0\t0\t3\t0\t";

    @Test
    void aBadLineIsReportedAndTheBatchGoesOn() throws Exception {
        gogo.write("q.csv", "0,0,3,2\n0,x,3,2\n\n1,1,0,0\n9,9,0,0\n0,0,1,0\n");

        Run run = gogo.run("batch ring.txt q.csv --json");

        assertThat(run.column("status")).containsExactly("found", "bad-query", "bad-query", "bad-query", "found");
        assertThat(run.column("line")).containsExactly(null, 2, 4, 5, null);
        assertThat(run.column("message").get(2).toString()).contains("line 4", "1,1", "wall");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aSkippedRowOfTotalsIsTold() throws Exception {
        gogo.write("q.csv", "name,x1,y1,x2,y2\na,0,0,3,0\nb,0,2,0,0\nTotal,0,2,3,0\n");

        Run run = gogo.run("batch ring.txt q.csv --json");

        assertThat(run.column("status")).containsExactly("found", "found");
        assertThat(run.err()).contains("line 4 of the queries holds totals");
    }

    @Test
    void theTextHasARowForEachQueryAndASummary() throws Exception {
        gogo.write("q.csv", "0,0,3,2\n1,1,3,0\n");

        List<String> lines = gogo.run("batch ring.txt q.csv --snap 1")
                .out()
                .replaceAll(" +", " ")
                .lines()
                .toList();

        assertThat(lines).hasSize(4).startsWith(" line from to status cost steps turns", " 1 0,0 3,2 found 5 5 1");
        assertThat(lines.get(2)).contains("snapped");
        assertThat(lines.get(3)).contains("2 queries", "2 found");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void eachLineOfAPipeIsAnsweredBeforeTheNextArrives(int threads) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Long> answersSeen = new ArrayList<>();
        InputStream pipe = new InputStream() {
            private InputStream sent = InputStream.nullInputStream();

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0];
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                if (sent.available() == 0 && answersSeen.size() <= 40) {
                    answersSeen.add(out.toString(StandardCharsets.UTF_8).lines().count());
                    String more = answersSeen.size() > 40 ? "" : "0,0,3,2\n\n# more to come\n";
                    sent = new ByteArrayInputStream(more.getBytes(StandardCharsets.UTF_8));
                }
                return sent.read(into, offset, length);
            }
        };
        CommandProcessorImpl processor = new CommandProcessorImpl(null);
        CommandSession session = processor.createSession(pipe, out, OutputStream.nullOutputStream());
        session.currentDir(folder);
        session.put("batch", gogo.session().get("batch"));

        session.execute("batch ring.txt - --json --threads " + threads);
        processor.stop();

        assertThat(answersSeen).isEqualTo(LongStream.rangeClosed(0, 40).boxed().toList());
    }

    @Test
    void resultsAreSavedAsCsvAndJsonAndTextStaysText() throws Exception {
        gogo.write("q.csv", "0,0,3,2\n=1+1,0\n");

        gogo.run("batch ring.txt q.csv --out r.csv --out r.json");

        assertThat(gogo.read("r.csv").lines())
                .hasSize(3)
                .startsWith("line,x1,y1,x2,y2,status,cost,steps,turns,notes", "1,0,0,3,2,found,5,5,1,")
                .last()
                .asString()
                .startsWith("2,,,,,bad-query,,,,\"line 2: ");
        assertThat(gogo.read("r.json").replace("\n", ""))
                .matches("\\[\\{\"status\":\"found\".*\\},\\{\"status\":\"bad-query\".*\\}\\]");
    }

    @Test
    void aBatchThatFailsChangesNoFileAndNoInputIsReplaced() throws Exception {
        gogo.write("q.json", "[{\"from\":[0,0],\"to\":[3,2]},\n{\"from\":[0,0],\"to\":[3,2]},\n{oops");
        gogo.write("r.csv", "earlier");

        assertThat(gogo.run("batch ring.txt q.json --out r.csv").exit()).isNotZero();
        assertThat(gogo.run("batch ring.txt q.json --out q.json").err()).contains("overwrite");
        assertThat(gogo.run("batch ring.txt q.json --out r.png").err()).contains("csv or json");

        assertThat(gogo.read("r.csv")).isEqualTo("earlier");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ring.txt", "q.json", "r.csv");
    }

    @Test
    void aChangingScenarioLaysItsPatchesBetweenTheQueries() throws Exception {
        gogo.write("d.patch", """
                type patch
                patches 2
                patch 0
                height 2
                width 1
                map
                @
                @
                patch 1
                height 1
                width 1
                map
                .
                """);
        gogo.write("d.scen", """
                version 2
                height 2
                width 3
                cost 1 octile
                patch d.patch
                commands
                Q 0 0 0 2 0 2
                P 0 0 1 0
                Q 0 0 0 2 0 -1
                P 0 1 1 1
                Q 0 0 0 2 0 4
                """);

        for (String operands : List.of("d.scen", "d.patch d.scen", "d.scen d.scen --threads 2")) {
            assertThat(gogo.run("batch " + operands).out()).contains("3 of 3 agree");
        }
        assertThat(gogo.run("bench d.scen --strategy astar,auto --json").column("wrong"))
                .containsExactly(0, 0);
        assertThat(gogo.run("bench d.scen --strategy astar --queries 2 --json").column("wrong"))
                .containsExactly(0);
        assertThat(gogo.run("batch ring.txt d.scen").err()).contains("brings its own map");
        assertThat(gogo.run("batch ring.txt").err()).contains("QUERIES");
    }

    @Test
    void noPathIsAnAnswerButALimitIsNot() throws Exception {
        gogo.write("q.csv", "0,0,3,2\n");

        assertThat(gogo.run("batch ring.txt q.csv --moves N").exit()).isZero();
        assertThat(gogo.run("batch ring.txt q.csv --budget 1 --strategy astar").exit())
                .isEqualTo(1);
    }

    @Test
    void aCostThatDiffersFromTheFilesIsNamed() throws Exception {
        gogo.write("right.scen", SCENARIO + "3\n");
        gogo.write("wrong.scen", SCENARIO + "3.001\n");

        assertThat(gogo.run("batch ring.txt right.scen").out()).contains("2 of 2 agree");
        Run run = gogo.run("batch ring.txt wrong.scen --json");
        assertThat(run.err()).contains("line 3", "3.001");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void lengthsForOtherRulesAreNotCompared() throws Exception {
        gogo.write("q.scen", SCENARIO + "3\n");

        Run run = gogo.run("batch ring.txt q.scen --cut-corners one");

        assertThat(run.err()).contains("not compared");
        assertThat(run.exit()).isZero();
    }

    @Test
    void aWeightedCostIsHeldToItsBound() throws Exception {
        gogo.write("q.scen", SCENARIO + "2\n");

        assertThat(gogo.run("batch ring.txt q.scen --weight 1.5").exit()).isZero();
        assertThat(gogo.run("batch ring.txt q.scen --weight 1.4").exit()).isEqualTo(1);
    }

    @Test
    void aFaultOfTheWholeBatchStopsItAtOnce() throws Exception {
        gogo.write("q.scen", SCENARIO + "3\n");
        gogo.write("line.txt", "S.G\n");

        gogo.run("batch line.txt q.scen").assertFails(2, "q.scen", "4 x 3", "3 x 1");
        gogo.run("batch ring.txt q.scen --strategy magic").assertFails(2, "magic");
    }

    @Test
    void worldQueriesAreInMetres() throws Exception {
        writeRobotMap("254 254 254", 0.5, "-1, 0, 0", 0.196);
        gogo.write("q.csv", "-0,75;0,25;0,25;0,25\n");

        assertThat(gogo.run("batch robot.yaml q.csv --world --json").number("cost"))
                .isEqualTo(1);
    }

    @Test
    void threadsKeepTheOrderAndEndWithTheBatch() throws Exception {
        gogo.run("m = draw 3000x1");
        StringBuilder queries = new StringBuilder();
        List<Object> costs = new ArrayList<>();
        for (int x = 0; x < 3000; x++) {
            queries.append("0,0,").append(x).append(",0\n");
            costs.add((double) x);
        }
        gogo.write("q.csv", queries.toString());

        assertThat(gogo.run("batch $m q.csv --threads 3 --json").column("cost")).isEqualTo(costs);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("wayslice-batch"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"den520d", "AR0011SR"})
    void publishedLengthsOfBothVersionsAgree(String name) throws Exception {
        Path map = PublicMaps.path("movingai/" + name + ".map");
        int count = PublicMaps.scenarios(map).size();

        Run run = gogo.run("batch '" + map + "' '" + map + ".scen' --strategy sliced --threads 2");

        assertThat(run.out()).contains(count + " of " + count + " agree");
        assertThat(run.exit()).isZero();
    }
}
