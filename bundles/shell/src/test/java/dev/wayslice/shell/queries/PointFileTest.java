package dev.wayslice.shell.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.options.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointFileTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("some.csv"), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2\n13,4\n",
                "Stops\n\n1;2\r\n13;4;\r\n",
                "\"1,2\"\n\"13,4\"\n",
                "name,Y,X\n\"Dock,\nnorth\",2,1\n#2 gate,4,13\n",
                "name,position\nDock,\"(1, 2)\"\nGate,\"13,4\"\n",
                ",0,1\n0,1,2\n1,13,4\n",
                "[(1, 2), (13, 4)]",
                "[\n [\n  1,\n  2\n ],\n [\n  13,\n  4\n ]\n]",
                "{\"y\":2,\"x\":1}\n{\"x\":13,\"y\":4}\n",
                "{\"map\":\"a\",\"points\":[[1,2],[13,4]],\"more\":[[5,5]]}"
            })
    void everyFormGivesTheSamePoints(String text) throws IOException {
        assertThat(PointFile.points(file(text), Units.CELLS).items())
                .containsExactly(new Point(1, 2), new Point(13, 4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2:3,4:2.5\n5,6:7,8\n",
                "1,2,3,4,2.5\n5,6,7,8\n",
                "1;2;3;4;2,5\n5;6;7;8;\n",
                "1,2 3,4 2.5\n5,6 7,8\n",
                "cost,to_x,to_y,from_x,from_y\n2.5,3,4,1,2\n,7,8,5,6\n",
                "x1,y1,x2,y2,seconds\n1,2,3,4,2.5\n5,6,7,8,0\n",
                "[((1, 2), (3, 4), 2.5), ((5, 6), (7, 8))]",
                "[{\"from\":[1,2],\"to\":[3,4],\"cost\":2.5},{\"from\":[5,6],\"to\":[7,8]}]"
            })
    void everyFormGivesTheSameLinks(String text) throws IOException {
        assertThat(PointFile.links(file(text), Units.CELLS).items())
                .containsExactly(
                        new Link(new Point(1, 2), new Point(3, 4), 2.5), new Link(new Point(5, 6), new Point(7, 8), 0));
    }

    @Test
    void aBadPointIsRefusedByItsLine() {
        Grid map = Grid.builder(5, 5).block(3, 3).build();
        assertThatThrownBy(() ->
                        PointFile.points(file("x,y\n1,1\n\n3,3\n"), Units.CELLS).on(map, false))
                .hasMessageContainingAll("line 4", "in a wall");
        assertThatThrownBy(() -> PointFile.links(file("1,1:9,3\n"), Units.CELLS).on(map, true))
                .hasMessageContainingAll("line 1", "off the map");
        assertThatThrownBy(() -> PointFile.points(file("1,oops\n2,2\n"), Units.CELLS))
                .hasMessageContainingAll("line 1", "no number");
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        assertThat(PointFile.points(file("1,1\n".repeat(50)), Units.CELLS, 50).items())
                .hasSize(50);
        assertThatThrownBy(() -> PointFile.points(file("1,1\n".repeat(51)), Units.CELLS, 50))
                .hasMessageContaining("limit of 50 points");
    }
}
