package dev.wayslice.loader.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.LoadOptions;
import dev.wayslice.loader.text.movingai.MovingAiLoader;
import dev.wayslice.testkit.PublicMaps;
import dev.wayslice.testkit.TextMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class MovingAiTest extends LoaderCase {
    private static final String HEADER = "type octile\nheight 2\nwidth 4\nmap\n";

    @Test
    void waterIsAWallAndLettersAreNoMarkers() throws IOException {
        assertThat(drawn(HEADER + "S.G.\n@OTW\n")).isEqualTo("..../####");
        assertThat(drawn("\ufeffArena\r\ntype octile\r\nwidth 2\r\nheight 1\r\nmap\r\n.@ \r\n\r\n"))
                .isEqualTo(".#");
    }

    @Test
    void aHeaderThatDoesNotFitTheRowsIsRefused() {
        refusal(HEADER + "....\n").hasMessageContaining("cut off");
        refusal(HEADER + "....\n...\n").hasMessageContaining("line 6, column 4");
        refusal(HEADER + "....\n....\n....\n").hasMessageContaining("line 7");
        refusal(HEADER + "....\n.?..\n").hasMessageContaining("line 6, column 2");
        refusal("type octile\nheight -2\nwidth 4\nmap\n").hasMessageContaining("line 2");
        refusal("type octile\nheight 100000\nwidth 100000\nmap\n.\n")
                .hasMessageContaining("over the limit of 2000000000");
        refusal("type octile\nheight 99999999999999999999\nwidth 4\nmap\n").hasMessageContaining("over the limit");
    }

    @Test
    void theBenchmarkMapsAreReadAsPublished() throws IOException {
        for (Path map : PublicMaps.movingAi()) {
            String read = TextMaps.text(load(map, LoadOptions.none())).replaceAll("[SG]", ".");
            assertThat(read).as("%s", map).isEqualTo(TextMaps.text(PublicMaps.readMovingAi(map)));
            assertThatThrownBy(() -> load(Path.of(map + ".scen"), LoadOptions.none()))
                    .hasMessageContaining("scenario");
        }
    }

    @Test
    void anInterruptStopsTheReading() throws IOException {
        Path file = Files.writeString(folder.resolve("a.map"), HEADER + "....\n....\n");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> new MovingAiLoader().load(file, LoadOptions.none()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
