package dev.wayslice.shell.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryFileTest {
    private static final Grid MAP = Grid.builder(40, 30).build();

    @TempDir
    Path folder;

    /** Returns each query as its four coordinates, or as "bad" with its line number. */
    private List<String> read(byte[] content) throws IOException {
        List<String> queries = new ArrayList<>();
        try (QueryFile file = QueryFile.open(Files.write(folder.resolve("queries.CSV"), content), MAP, false)) {
            for (QueryLine line = file.next(); line != null; line = file.next()) {
                try {
                    FileQuery fileQuery = line.query();
                    queries.add(fileQuery.fromX() + " " + fileQuery.fromY() + " " + fileQuery.toX() + " "
                            + fileQuery.toY());
                } catch (RefusedException bad) {
                    queries.add("bad " + line.number());
                }
            }
        }
        return queries;
    }

    private List<String> read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,13,4",
                "\ufeff1,2,13,4\r\n",
                "\n\nx1,y1,x2,y2\n1, 2, 13, 4,\n,,,\n\n",
                "Run 3\n\nX1;Y1;X2;Y2\n1,0;2;13;4\n",
                "sep=;\n1;2;13;4\n",
                "1\t2\t13\t4\n",
                "  1   2  13 4\n",
                "1,2 13,4\n",
                "from,to\n\"1,2\",\"13,4\"\n",
                "\"1\",\"2\",\"13\",\"4\"\n",
                "# x1 y1 x2 y2\n1.0e+00 2.0e+00 1.3e+01 4.0e+00\n# the end\n",
                "a,b,c,d\n1,2,13,4\n",
                "x1,x2,y1,y2\n1,13,2,4\n",
                ",x0,y0,x1,y1\n0,1,2,13,4\n",
                "row,col,row,col\n2,1,4,13\n",
                "name,Goal X,Goal Y,Start X,Start Y,remark\nhall to door,13,4,1,2\n",
                "r1,c1,r2,c2\n2,1,4,13\n",
                "x1,y1,x2,y2,r\n1,2,13,4,9\n",
                "   x1  y1  x2  y2\n0   1   2  13   4\n",
                "pickup_y,pickup_x,dropoff_y,dropoff_x\n2,1,4,13\n",
                "stop_x,stop_y,start_x,start_y\n13,4,1,2\n",
                "robotY,robotX,crateY,crateX\n2,1,4,13\n",
                "to,from\n\"13,4\",\"1,2\"\n",
                "Trips from A to B\n1,2,13,4\n",
                "ya,xa,yb,xb\n2,1,4,13\n",
                "by,bx,ay,ax\n4,13,2,1\n",
                "roboty,robotx,doory,doorx\n2,1,4,13\n",
                "final_x,final_y,initial_x,initial_y\n13,4,1,2\n",
                "start,start,goal,goal\nx,y,x,y\n1,2,13,4\n",
                "name,x1,y1,x2,y2\nTotal,1,2,13,4\n",
                "name,x1,y1,x2,y2\n# a remark\n#2 gate,1,2,13,4\n",
                "name,x1,y1,x2,y2\n\"Dock\n\n5,6,7,8\",1,2,13,4\n",
                "name,x1,y1,x2,y2\n5\" pipe,1,2,13,4\n",
                "\"Start\nX\",\"Start\nY\",\"Goal\nX\",\"Goal\nY\"\n1,2,13,4\n",
                ",0,1,2,3\n0,1,2,13,4\n",
                "[{\"y1\": 2, \"x1\": 1, \"x2\": 13, \"y2\": 4.0}]",
                "[\n  {\n    \"goal\": {\"x\": 13, \"y\": 4},\n    \"start\": {\"x\": 1, \"y\": 2}\n  }\n]\n",
                "{\"status\":\"found\",\"from\":[1,2],\"to\":[13,4],\"path\":[[1,2],[13,4]]}\n",
                "{\"queries\": [[1, 2, 13, 4]]}",
                "0\ta.map\t1\t2\t13\t4\t12.83\n",
                "(1, 2, 13, 4)\n",
                "(1,2),(13,4)\n",
                "Run (3)\nqueries = [((1, 2), (13, 4))]\n",
                "[[ 1  2 13  4]]\n",
                "array([[ 1,  2, 13,  4]], dtype=int32)\n",
                "[\n  [\n    1,\n    2,\n    13,\n    4\n  ]\n]\n",
                "version 1\n0\tmy maps/a.map\t40\t30\t1\t2\t13\t4\t12.8284\n",
                "version 1.0\r\n0 a.map 40 30 1 2 13 4 12.83\r\n"
            })
    void everyWayOfSavingGivesTheSameQuery(String text) throws IOException {
        assertThat(read(text)).containsExactly("1.0 2.0 13.0 4.0");
    }

    @Test
    void aBracketedListIsCutIntoQueriesAndItsBadOnesKeepTheirLines() throws IOException {
        assertThat(read("[[1,2,3,4],[5,6,7,8],\n[1,2,3],\n[[4,3],[2,1]],\n[9,9]]"))
                .containsExactly("1.0 2.0 3.0 4.0", "5.0 6.0 7.0 8.0", "bad 2", "4.0 3.0 2.0 1.0", "bad 4");
    }

    @Test
    void aBrokenRecordLosesNoOther() throws IOException {
        assertThat(read("x1,y1,x2,y2,remark\n1,2,3,4,\"open\n5,6,7,8,\n")).containsExactly("bad 2", "5.0 6.0 7.0 8.0");
        assertThat(read("{\"from\":[1,2],\"to\":[3,4]}\n{\"from\":[1,\n{\"x\":1}\n{\"from\":[5,6],\"to\":[7,8]}"))
                .containsExactly("1.0 2.0 3.0 4.0", "bad 2", "bad 3", "5.0 6.0 7.0 8.0");
    }

    @Test
    void aRowOfTotalsIsSkippedWithANote() throws IOException {
        assertThat(read("x1,y1,x2,y2\n1,2,3,4\n5,6,7,8\nTotal,8,10,12\n")).hasSize(2);
        assertThat(read("name,x1,y1,x2,y2\na,1,2,3,4\nb,5,6,7,8\nTotal,6,1,1,1\n"))
                .hasSize(3);
        Path table = Files.writeString(folder.resolve("q"), "name,x1,y1,x2,y2\na,1,2,3,4\nb,5,6,7,8\nTotal:,6,8,10,12");
        try (QueryFile file = QueryFile.open(table, MAP, false)) {
            assertThat(List.of(file.next().number(), file.next().number())).containsExactly(2, 3);
            assertThat(file.next()).isNull();
            assertThat(file.notes()).containsExactly("line 4 of the queries holds totals, and was skipped");
        }
    }

    @Test
    void aListOfTwoIsNoNumberWithADecimalComma() throws IOException {
        assertThat(read("{\"x1\":[1,0],\"y1\":[2,0],\"x2\":[3,0],\"y2\":[4,0]}"))
                .containsExactly("bad 1");
    }

    @Test
    void columnsAreNeverTakenByPositionAgainstTheirNames() {
        assertThatThrownBy(() -> read("goal,goal,start,start\nx,y,x,y\n13,4,1,2\n"))
                .hasMessageContaining("call the columns x1,y1,x2,y2");
        assertThatThrownBy(() -> read("y1,x1,c,d\n2,1,4,13\n")).hasMessageContaining("call the columns x1,y1,x2,y2");
    }

    @Test
    void aFirstLineLikePandasHeadingGetsANote() throws IOException {
        try (QueryFile file =
                QueryFile.open(Files.writeString(folder.resolve("q"), "0,1,2,3\n1,2,3,4\n"), MAP, false)) {
            assertThat(file.notes()).singleElement().asString().contains("header=False");
        }
    }

    @Test
    void theToleranceFollowsTheDigits() {
        assertThat(ScenarioRows.tolerance("12.83")).isBetween(0.005, 0.007);
        assertThat(ScenarioRows.tolerance("12.8284")).isLessThan(0.0002);
        assertThat(ScenarioRows.tolerance("12")).isLessThan(0.01);
    }

    @Test
    void aSpreadsheetsUnicodeTextIsRead() throws IOException {
        assertThat(read("1\t2\t13\t4\r\n".getBytes(StandardCharsets.UTF_16))).containsExactly("1.0 2.0 13.0 4.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,3", "7", "1,2,3,4,5", "x,2,3,4", "1,,3,4", "1,2,3,inf", "#N/A,2,3,4"})
    void aBrokenFirstQueryIsNotTakenForATitle(String line) throws IOException {
        assertThat(read(line + "\n1,2,13,4\n")).containsExactly("bad 1", "1.0 2.0 13.0 4.0");
    }

    @Test
    void aFileWithoutQueriesIsRefused() {
        assertThatThrownBy(() -> read(" \n\n"))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("empty");
        assertThatThrownBy(() -> read("x1,y1,x2,y2\n")).hasMessageContaining("no queries");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Trips\nx1,y1,x2,y2\n1,2,13,4\n5,6,7,8\n",
                "[{\"x1\":1,\"y1\":2,\"x2\":13,\"y2\":4},\n{\"from\":[5,6],\"to\":{\"x\":7}}]\n",
                "{\"from\":[1,2],\"to\":[3,4]}\n{\"from\":[5,6],\"to\":[7,8]}\n",
                "1;2;13;4\r\n\"5\";6,0;7;8\r\n",
                "version 1\n0\ta.map\t40\t30\t1\t2\t13\t4\t12.8284\n0\ta.map\t40\t30\t5\t6\t7\t8\t2.82843\n"
            })
    void anyMutationGivesQueriesOrACleanRefusal(String good) throws IOException {
        byte[] letters = ",;\t \n\r\"#-.e019x\0".getBytes(StandardCharsets.US_ASCII);
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed * 7919L);
            byte[] content = good.getBytes(StandardCharsets.US_ASCII);
            for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
                content[random.nextInt(content.length)] =
                        random.nextInt(4) == 0 ? (byte) random.nextInt(256) : letters[random.nextInt(letters.length)];
            }
            int length = random.nextBoolean() ? content.length : random.nextInt(content.length);
            try {
                assertThat(read(Arrays.copyOf(content, length)))
                        .as("seed %d", seed)
                        .isNotEmpty()
                        .noneMatch(query -> query.contains("NaN") || query.contains("Inf"));
            } catch (BadFileException refused) {
                assertThat(refused).as("seed %d", seed).hasMessageContaining("queries.CSV");
            }
        }
    }
}
