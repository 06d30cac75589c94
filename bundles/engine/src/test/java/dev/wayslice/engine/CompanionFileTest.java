package dev.wayslice.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.testkit.TextMaps;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompanionFileTest {
    private final Engine engine = new ClassPathEngine();
    private final Drawing drawing = Drawing.of(TextMaps.grid("S.G"));

    @TempDir
    Path folder;

    private void save(String title) throws IOException {
        engine.plugins.renderers.add(new Pair(), "org.example", "1.0.0");
        engine.save(drawing.withTitle(title), List.of(folder.resolve("a.b.pair")));
    }

    @Test
    void bothFilesAreSavedAndTheFormatNamesTheSecond() throws IOException {
        save("second");
        assertThat(folder.resolve("a.b.pair")).hasContent("a.b.mate");
        assertThat(folder.resolve("a.b.mate")).hasContent("second");
        assertThat(engine.formats())
                .anyMatch(format -> format.companionOf(Path.of("x/a.pair")).equals(Optional.of(Path.of("x/a.mate"))));
    }

    @Test
    void anEmptyCompanionIsNotSaved() throws IOException {
        save("");
        assertThat(folder.toFile().list()).containsExactly("a.b.pair");
    }

    @Test
    void aFailureSavesNeither() throws IOException {
        Path mate = Files.writeString(folder.resolve("a.b.mate"), "old");
        assertThatThrownBy(() -> save("fail")).isInstanceOf(RefusedException.class);
        assertThat(mate).hasContent("old");
        Files.delete(mate);
        Files.createDirectory(mate);
        assertThatThrownBy(() -> save("second")).hasMessageContaining("a.b.mate");
        assertThat(folder.toFile().list()).containsExactly("a.b.mate");
    }

    /** Writes its companion's name, and the drawing's title into the companion. */
    private static final class Pair implements Renderer {
        @Override
        public String name() {
            return "pair";
        }

        @Override
        public String companionExtension() {
            return "mate";
        }

        @Override
        public List<String> render(Drawing drawing, OutputStream out) {
            throw new RefusedException("It is two files.");
        }

        @Override
        public List<String> renderWithCompanion(Drawing drawing, OutputStream out, String name, OutputStream companion)
                throws IOException {
            out.write(name.getBytes(StandardCharsets.UTF_8));
            companion.write(drawing.title().getBytes(StandardCharsets.UTF_8));
            return drawing.title().equals("fail") ? render(drawing, out) : List.of();
        }
    }
}
