package dev.wayslice.engine;

import static dev.wayslice.testkit.TextMaps.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.PluginException;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
    private final Engine engine = new ClassPathEngine();
    private final Drawing drawing = Drawing.of(grid("S.G"));

    @TempDir
    Path folder;

    @BeforeEach
    void installPlugins() {
        engine.plugins.renderers.add(new Letter("good"), "org.example", "1.0.0");
        engine.plugins.renderers.add(new Letter("bad"), "org.example", "1.0.0");
        engine.plugins.loaders.add(new Slashes(), "org.example", "1.0.0");
    }

    @Test
    void oneFailingRendererLeavesEveryFileAsItWas() throws IOException {
        Path first = Files.writeString(folder.resolve("first.good"), "old");
        Path second = Files.writeString(folder.resolve("second.bad"), "old");
        assertThatThrownBy(() -> engine.save(drawing, List.of(first, second)))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("renderer 'bad'");
        assertThat(first).hasContent("old");
        assertThat(second).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void savingWritesThroughALinkWhateverTheExtensionsCase() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.GOOD"), real);
        assertThat(engine.save(drawing, List.of(link))).containsExactly("all but a letter is lost");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("x");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 3})
    void aFileThatCannotBeRenamedIntoPlaceLeavesTheOthersAsTheyWere(int position) throws IOException {
        Path old = Files.writeString(folder.resolve("old.good"), "old");
        Path blocked = folder.resolve("blocked.late");
        engine.plugins.renderers.add(new FolderMaker("late", blocked), "org.example", "1.0.0");
        List<Path> files = new ArrayList<>(List.of(old, folder.resolve("new.good"), old));
        files.add(position, blocked);

        assertThatThrownBy(() -> engine.save(drawing, files))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll("blocked.late", "cannot be written");

        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old.good", "blocked.late");
    }

    @Test
    void replacingSeveralFilesLeavesNoBackup() throws IOException {
        Path first = Files.writeString(folder.resolve("first.good"), "old");
        engine.save(drawing, List.of(first, Files.writeString(folder.resolve("second.good"), "old")));
        assertThat(first).hasContent("x");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void savingWritesThroughDanglingLinksAndRefusesALoop() throws IOException {
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("sub")).resolve("next"), Path.of("real"));
        Path link = Files.createSymbolicLink(folder.resolve("link.good"), Path.of("sub/next"));
        engine.save(drawing, List.of(link));
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("sub/real")).hasContent("x");

        Path loop = Files.createSymbolicLink(folder.resolve("loop.good"), Path.of("loop.good"));
        assertThatThrownBy(() -> engine.save(drawing, List.of(loop))).hasMessageContaining("form a loop");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsOwnerGroupAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("theirs.good"), "old");
        // Only the superuser can make another user's file.
        if (Files.getAttribute(file, "unix:uid").equals(0)) {
            Files.setAttribute(file, "unix:uid", 1234);
            Files.setAttribute(file, "unix:gid", 4321);
        }
        Files.setAttribute(file, "unix:mode", 0640);
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
        engine.save(drawing, List.of(file));
        assertThat(file).hasContent("x");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    }

    @Test
    void aLoadersRefusalKeepsTheOptionThatItNames() throws IOException {
        Path file = Files.writeString(folder.resolve("map"), "S!");
        assertThatThrownBy(() -> engine.load(file))
                .isInstanceOfSatisfying(
                        BadFileException.class,
                        bad -> assertThat(bad.explanation().options()).containsExactly(Option.WALL_VALUES));
    }

    @Test
    void placesThatCannotBeWrittenAreNamed() {
        assertThatThrownBy(() -> engine.save(drawing, List.of(folder.resolve("no/such.good"))))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll("such.good", "folder does not exist");
        assertThatThrownBy(() -> engine.wantsTrace(Path.of("out.doc")))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("out.doc", "bad, good");
    }

    @Test
    void filesThatCannotBeReadAreNamed() throws IOException {
        assertThatThrownBy(() -> engine.load(folder.resolve("gone"))).hasMessageContainingAll("gone", "no such file");
        assertThatThrownBy(() -> engine.load(folder)).hasMessageContaining("a folder");
        Path file = Files.writeString(folder.resolve("map"), "");
        assertThatThrownBy(() -> engine.load(file)).hasMessageContaining("empty");
        Files.writeString(file, "S./.G");
        assertThat(engine.load(file).height()).isEqualTo(2);
        assertThatThrownBy(() -> engine.load(file, LoadOptions.none().withCell(5)))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("withCell does not apply");
        Files.writeString(file, "S?");
        assertThatThrownBy(() -> engine.load(file))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("'slashes'");
    }

    private record Letter(String name) implements Renderer {
        @Override
        public List<String> render(Drawing drawing, OutputStream out) throws IOException {
            out.write('x');
            if (name.equals("bad")) {
                throw new IllegalStateException("half way");
            }
            return List.of("all but a letter is lost");
        }
    }

    /** Puts a folder where its file is to go, after the engine has checked that place. */
    private record FolderMaker(String name, Path place) implements Renderer {
        @Override
        public List<String> render(Drawing drawing, OutputStream out) throws IOException {
            Files.createDirectory(place);
            return List.of();
        }
    }

    private static final class Slashes implements MapLoader {
        @Override
        public String name() {
            return "slashes";
        }

        @Override
        public boolean recognises(Path file, byte[] head) {
            return head[0] == 'S';
        }

        @Override
        public Grid load(Path file, LoadOptions options) throws IOException {
            String text = Files.readString(file);
            if (text.contains("!")) {
                throw new RefusedException(Message.of("give ", Option.WALL_VALUES, "."));
            }
            return grid(text);
        }
    }
}
