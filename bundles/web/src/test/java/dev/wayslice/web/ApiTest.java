package dev.wayslice.web;

import static dev.wayslice.web.Client.RING;
import static dev.wayslice.web.Client.bytes;
import static dev.wayslice.web.Client.example;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Query;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.web.Client.Reply;
import java.io.ByteArrayInputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
    private static TestServer server;
    private static Client client;
    private static String ring;

    @BeforeAll
    static void start() throws Exception {
        server = TestServer.serving(TestServer.PROJECT.resolve("examples/maze.png"), 0);
        client = new Client(server);
        ring = client.upload(RING);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aPictureIsSolvedAsTheLibrarySolvesIt() throws Exception {
        Pathfinder pathfinder = server.pathfinder();
        Grid maze = pathfinder.load(TestServer.PROJECT.resolve("examples/maze.png"));
        String map = client.post("api/maps?name=maze.png", example("maze.png")).map();

        Object cost = client.post(map + "/solve", "").json().get("cost");

        assertThat((Double) cost).isCloseTo(pathfinder.find(Query.on(maze)).cost(), within(1e-6));
    }

    @Test
    void optionsComeFromTheBodyOrTheAddress() throws Exception {
        assertThat(client.post(ring + "/solve", "{'from':[0,0],'to':[3,0],'moves':4,'any-angle':false}")
                        .json())
                .containsEntry("cost", 3.0);
        assertThat(client.post(ring + "/solve?to=0,2&to=3,0", "").json()).containsEntry("cost", 2.0);
        assertThat(client.post("api/maps?name=a.csv&wall=5&wall=7", bytes("1,5\n7,1\n"))
                        .json())
                .containsEntry("uniform", true);
    }

    @Test
    void drawingMakesANewMapAndNoPathIsAnAnswer() throws Exception {
        String cut = client.post(ring + "/draw", "{'block':[[1,0,1,2]]}").map();
        String mended = client.post(ring + "/draw", "{'block':[[1,0,1,2]],'clear':[1,0,1,0]}")
                .map();

        assertThat(client.post(cut + "/solve", "{}").json()).containsEntry("cost", null);
        assertThat(client.post(mended + "/solve", "{}").json()).containsEntry("cost", 5.0);
        assertThat(client.post(ring + "/solve", "{}").json()).containsEntry("cost", 5.0);
    }

    @Test
    void aBatchKeepsItsOrderAndGoesOnAfterABadQuery() throws Exception {
        List<Map<String, Object>> lines = client.post(
                        ring + "/batch", "{'queries':[[0,0,3,0],[1,1,0,0],[0,0],[0,0,9,9],[0,0,0,2]]}")
                .lines();

        assertThat(lines).extracting(line -> line.get("cost")).containsExactly(3.0, null, null, null, 2.0);
        assertThat(lines.get(2)).containsEntry("status", "bad-query").containsEntry("line", 3);
    }

    @Test
    void anEmptyBatchHasNoLines() throws Exception {
        Reply reply = client.post(ring + "/batch", "{'queries':[]}");

        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        assertThat(reply.text()).isEmpty();
    }

    @Test
    void aLongBatchLosesNoLine() throws Exception {
        String queries = String.join(",", Collections.nCopies(6000, "[0,0,3,2]"));

        Reply reply = client.post(ring + "/batch", "{'queries':[" + queries + "]}");

        assertThat(reply.header("Transfer-Encoding")).isEqualTo("chunked");
        assertThat(reply.lines())
                .hasSize(6000)
                .allMatch(line -> line.get("cost").equals(5.0));
    }

    @Test
    void fieldsMatricesToursAndCoverageAreAnswered() throws Exception {
        assertThat(client.post(ring + "/field", "{'from':[0,0]}").json())
                .containsEntry("reached", 10)
                .containsEntry("farthest", 5.0);
        assertThat(client.post(ring + "/matrix", "{'points':[[0,0],[3,0]],'targets':[[3,2]]}")
                        .json())
                .containsEntry("costs", List.of(List.of(5.0), List.of(2.0)));
        assertThat(client.post(ring + "/solve", "{'via':[[3,0],[1,0]],'best-order':true}")
                        .json())
                .containsEntry("order", List.of(1, 0));
        assertThat(client.post(ring + "/cover", "{}").text()).contains("\"covered\":10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            field | {'from':[[0,0],[3,2]],'at':[3,0]}
            field | {'at':[[3,0]],'from':['0,0',[3,2]]}
            field?from=0,0&from=3,2&at=3,0 | {}
            field | {'to':[[0,0],[3,2]],'at':[3,0],'from':[]}
            """)
    void aFieldTakesSeveralEnds(String route, String body) throws Exception {
        Map<String, Object> nearest = Map.of("point", List.of(3, 0), "cost", 2.0, "source", 1, "next", List.of(3, 1));

        assertThat(client.post(ring + "/" + route, body).json()).containsEntry("at", List.of(nearest));
    }

    @Test
    void slicesHaveTheKeysOfTheCommand() throws Exception {
        assertThat(client.post(ring + "/slice", "").json())
                .containsOnlyKeys("width", "height", "slices", "corners", "saved", "notes");
    }

    @Test
    void aFormatGivesARenderersBytes() throws Exception {
        Reply png = client.post(ring + "/show?format=png", "{'scale':7}");

        assertThat(png.header("Content-Type")).isEqualTo("image/png");
        assertThat(ImageIO.read(new ByteArrayInputStream(png.response().body())).getWidth())
                .isEqualTo(28);
        assertThat(client.post(ring + "/solve?format=svg", "{}").text()).contains("<svg");
    }

    @Test
    void aSavedPageOffersTheOptionsThatTheUploadWasReadWith() throws Exception {
        String map =
                client.post("api/maps?name=a.csv&wall=57", bytes("1,57\n1,1\n")).map();

        assertThat(client.post(map + "/show?format=html", "").text()).contains("--wall 57");
    }

    @Test
    void aRobotMapComesAsTwoPartsAndCanBeReadAgain() throws Exception {
        Reply reply = client.upload(Map.of("office.pgm", example("office.pgm"), "office.yaml", example("office.yaml")));

        assertThat(reply.json()).containsEntry("name", "office.yaml").containsEntry("width", 160);
        client.post(reply.map() + "/solve", "{'from':[0,0],'to':[1,0]}").refuses(400, "\"unknown\"");
        String free = client.post(reply.map() + "/load", "{'unknown':'free'}").map();
        assertThat(client.post(free + "/solve", "{'world':true,'from':[-0.47,4.98],'to':[-0.42,4.98]}")
                        .json())
                .containsEntry("cost", 0.05);
    }

    @Test
    void aFormatOfTwoFilesComesAsAZipThatCanBeUploadedAgain() throws Exception {
        String map = client.upload(Map.of("office.pgm", example("office.pgm"), "office.yaml", example("office.yaml")))
                .map();

        Reply reply = client.post(map + "/show?format=yaml", "");

        assertThat(reply.header("Content-Type")).isEqualTo("application/zip");
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream zip =
                new ZipInputStream(new ByteArrayInputStream(reply.response().body()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }
        assertThat(client.upload(files).json())
                .containsEntry("name", "map.yaml")
                .containsEntry("width", 160);
    }

    @Test
    void theServersOwnMapCannotBeDeletedAndHidesItsFolder() throws Exception {
        String map = "api/maps/" + client.get("api/start").json().get("id");

        client.delete(map);

        assertThat(client.post(map + "/load", "{'threshold':100}").json()).containsEntry("width", 406);
        assertThat(client.post(map + "/load", "{'unknown':'free'}")
                        .refuses(400, "\"unknown\"")
                        .toString())
                .doesNotContain("examples");
    }

    @Test
    void aDeletedMapIsGone() throws Exception {
        String map = client.post("api/maps?size=40x30", "").map();
        assertThat(client.get(map).json()).containsEntry("height", 30);

        assertThat(client.delete(map).status()).isEqualTo(204);

        assertThat(client.post(map + "/solve", "{}").refuses(404, "Upload it again"))
                .containsEntry("code", "no-map");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            solve | {'from':[1,1]} | "snap"
            solve | {'form':[0,0]} | Unknown option "form"
            solve | {'tool':2} | does not apply to solve
            solve | {'threshold':9} | already loaded
            solve | {'from':{'x':1}} | give [x, y]
            solve | {'moves':4,'moves':8} | Duplicate
            solve | {'from':[0,0] | not valid JSON
            solve | [1] | not one JSON object
            solve | {} {} | not one JSON object
            solve | {'scale':2} | format=png
            solve | {'best-order':true} | no stops
            solve?moves=4 | {'moves':8} | both
            solve?format=xyz | {} | png
            solve | {'out':'a.png'} | names a file
            solve | {'stops':'a.csv'} | names a file
            solve | {'links':'a.csv'} | names a file
            solve?keep-out=a.png | {} | names a file
            batch | {} | "queries"
            batch | {'queries':[[0,0,3,0]],'strategy':'magic'} | magic
            batch | {'queries':[],'threads':2} | several batches
            batch?format=png | {'queries':[]} | only in JSON
            solve | {'from':[[0,0],[3,0]]} | give [x, y]
            solve?trace=no | {} | true or false
            field | {} | needs its ends
            field | {'from':[[0,0],null]} | null
            field?format=txt | {'from':[0,0]} | cannot show the field
            matrix?format=png | {'points':[[0,0]]} | cannot show the matrix
            draw | {'scale':2} | ask show
            matrix | {'points':[[0,0],3]} | Item 2
            draw | {'block':[[0,0,9,9]]} | off the map
            """)
    void aMistakeIsRefusedWithItsCause(String route, String body, String cause) throws Exception {
        client.post(ring + "/" + route, body).refuses(400, cause);
    }

    @Test
    void aWrongRouteOrMethodIsRefused() throws Exception {
        client.get("api/nothing").refuses(404, "openapi.json");
        client.get("WebServlet.class").refuses(404, "nothing at");
        assertThat(client.get(ring + "/solve").header("Allow")).isEqualTo("POST");
    }
}
