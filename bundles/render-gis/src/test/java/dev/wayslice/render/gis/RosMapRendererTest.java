package dev.wayslice.render.gis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.loader.ros.RosLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosMapRendererTest extends RendererCase {
    private Grid load(String mode, String greys) throws IOException {
        Files.writeString(folder.resolve("in.pgm"), "P2 4 1 255 " + greys + "\n");
        String yaml = "{image: in.pgm, resolution: 0.05, origin: [-1.25, 3, 0.3], negate: 0, occupied_thresh: 0.65,"
                + " free_thresh: 0.196, mode: " + mode + "}";
        return new RosLoader().load(Files.writeString(folder.resolve("in.yaml"), yaml), LoadOptions.none());
    }

    @ParameterizedTest
    @CsvSource({"trinary, 254 205 205 254", "raw, 37 200 200 0"})
    void anEditedMapReadsBackTheSameWithItsUnknownSpace(String mode, String greys) throws IOException {
        Grid edited = load(mode, greys).toBuilder().clear(2, 0).block(3, 0).build();
        Path file = save(new RosMapRenderer(), Drawing.of(edited));
        assertThat(warnings).isEmpty();
        assertThat(Files.readString(file)).contains("resolution: 0.05\norigin: [-1.25, 3, 0.3]", "mode: " + mode);
        assertSameCells(new RosLoader().load(file, LoadOptions.none()), edited);
        assertSameCells(
                new RosLoader().load(file, LoadOptions.none().withUnknownFree(true)),
                edited.toBuilder().clear(1, 0).build());
    }

    @Test
    void whatARosMapCannotHoldIsWarnedOf() throws IOException {
        Grid grid = Grid.builder(2, 1).cost(0, 0, 50).cost(1, 0, 1.234).build();
        Grid back = new RosLoader().load(save(new RosMapRenderer(), Drawing.of(grid)), LoadOptions.none());
        assertThat(warnings.toString()).contains("1 m to a cell", "rounded");
        assertThat(List.of(back.cost(0, 0), back.cost(1, 0))).containsExactly(10.9, 1.2);
    }
}
