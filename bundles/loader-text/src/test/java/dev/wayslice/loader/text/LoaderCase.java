package dev.wayslice.loader.text;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.testkit.TextMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.io.TempDir;

/** Reads text as the engine would: by the highest ranking loader that recognises it. */
abstract class LoaderCase {
    private static final List<MapLoader> LOADERS = ServiceLoader.load(MapLoader.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    @TempDir
    Path folder;

    static Grid load(Path file, LoadOptions options) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        byte[] head = Arrays.copyOf(bytes, Math.min(bytes.length, 4096));
        return LOADERS.stream()
                .filter(loader -> loader.recognises(file, head))
                .max(Comparator.comparingInt(MapLoader::ranking))
                .orElseThrow()
                .load(file, options);
    }

    Grid read(byte[] bytes) throws IOException {
        Files.deleteIfExists(folder.resolve("MAP.TXT"));
        return load(Files.write(folder.resolve("MAP.TXT"), bytes), LoadOptions.none());
    }

    Grid read(String text, Double... walls) throws IOException {
        LoadOptions none = LoadOptions.none();
        return load(
                Files.writeString(folder.resolve("MAP.TXT"), text),
                walls.length == 0 ? none : none.withWallValues(List.of(walls)));
    }

    Grid read(String text, LoadOptions options) throws IOException {
        return load(Files.writeString(folder.resolve("MAP.TXT"), text), options);
    }

    /** Returns the walls and ends that were read, with slashes between the rows. */
    String drawn(String text, Double... walls) throws IOException {
        return TextMaps.text(read(text, walls)).strip().replace('\n', '/');
    }

    AbstractThrowableAssert<?, ?> refusal(String text) {
        return assertThatThrownBy(() -> read(text), text).isInstanceOf(BadFileException.class);
    }
}
