package dev.wayslice.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Status;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.testkit.TextMaps;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WrittenResultTest {
    private final Grid grid = TextMaps.grid("""
            S#G
            .#.
            ...
            """);
    private final Route route =
            Route.builder().add(0, 0).add(0, 2).add(2, 2).add(2, 0).build();

    private static Result.Builder result(Status status) {
        return Result.builder(status, "sliced", new Point(0, 0), new Point(2, 0));
    }

    private static String written(Renderer renderer, Drawing drawing) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        renderer.render(drawing, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void jsonIsOneLineWithItsKeysInOrder() throws IOException {
        Result found = result(Status.FOUND)
                .route(route, 6)
                .exact(true)
                .expanded(3)
                .nanos(200_000, 100_000)
                .details(Map.of("slices", List.of(3, 2), "corners", 2L))
                .notes(List.of("a \"title\"\nwas skipped"))
                .build();
        assertThat(written(new JsonRenderer(), Drawing.of(grid, found).withLoadMillis(4.1)))
                .isEqualTo("""
                {"status":"found","cost":6.0,"length":6.0,"steps":6,"turns":2,"exact":true,"strategy":"sliced","expanded":3,\
                "from":[0,0],"to":[2,0],"path":[[0,0],[0,2],[2,2],[2,0]],\
                "millis":{"load":4.1,"prepare":0.2,"search":0.1},"details":{"corners":2,"slices":[3,2]},\
                "notes":["a \\"title\\"\\nwas skipped"]}
                """);
    }

    @Test
    void withoutARouteTheCostIsNullAndThePathEmpty() throws IOException {
        Drawing none = Drawing.of(grid, result(Status.NO_PATH).build());
        assertThat(written(new JsonRenderer(), none)).contains("\"no-path\",\"cost\":null", "\"path\":[]");
        assertThat(written(new CsvRenderer(), none)).isEmpty();
    }

    @Test
    void txtDrawsTheRouteAndCsvListsEveryCell() throws IOException {
        Drawing found = Drawing.of(grid, result(Status.FOUND).route(route, 6).build());
        assertThat(written(new TxtRenderer(), found)).isEqualTo("""
                S#G
                *#*
                ***
                """);
        assertThat(written(new CsvRenderer(), found)).isEqualTo("0,0\n0,1\n0,2\n1,2\n2,2\n2,1\n2,0\n");
    }

    @Test
    void metresTurnPointsAndCosts() throws IOException {
        Grid placed = grid.toBuilder().frame(WorldFrame.of(0.5, 10, 20, 0, 3)).build();
        Drawing found =
                Drawing.of(placed, result(Status.FOUND).route(route, 6).build()).withMetres(true);
        assertThat(written(new JsonRenderer(), found))
                .contains(
                        "\"cost\":3.0",
                        "\"from\":[10.25,21.25],\"to\":[11.25,21.25],\"path\":[[10.25,21.25],[10.25,20.25]");
        assertThat(written(new CsvRenderer(), found)).startsWith("10.25,21.25\n10.25,20.75\n");
    }
}
