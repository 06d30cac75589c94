package dev.wayslice.render.gis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.testkit.PublicMaps;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Saves drawings in a temporary folder, and asks GDAL's own tools about them. */
abstract class RendererCase {
    @TempDir
    Path folder;

    List<String> warnings = List.of();

    Path save(Renderer renderer, Drawing drawing) throws IOException {
        Path file = folder.resolve("out." + renderer.name());
        String companionName = "out." + renderer.companionExtension();
        ByteArrayOutputStream companion = new ByteArrayOutputStream();
        try (OutputStream out = Files.newOutputStream(file)) {
            warnings = renderer.renderWithCompanion(drawing, out, companionName, companion);
        }
        if (companion.size() > 0) {
            Files.write(folder.resolve(companionName), companion.toByteArray());
        }
        return file;
    }

    /** Runs a tool in the folder, and returns what it prints, which holds no complaint. */
    String gdal(String... command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        Process process;
        try {
            process = builder.redirectErrorStream(true).start();
        } catch (IOException missing) {
            PublicMaps.require(false, command[0]);
            throw missing;
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).doesNotContain("Warning", "ERROR");
        return output.strip();
    }

    static void assertSameCells(Grid actual, Grid expected) {
        assertThat(actual).hasToString(expected.toString());
        for (int y = 0; y < expected.height(); y++) {
            for (int x = 0; x < expected.width(); x++) {
                assertThat(actual.cost(x, y)).isEqualTo(expected.cost(x, y));
            }
        }
    }
}
