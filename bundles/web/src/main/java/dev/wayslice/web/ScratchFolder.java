package dev.wayslice.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A new private folder for what only works on files. It is removed with them, and no refusal names it. */
final class ScratchFolder implements AutoCloseable {
    final Path path;

    ScratchFolder() throws IOException {
        path = Files.createTempDirectory("wayslice-web-");
    }

    List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.sorted().toList();
        }
    }

    @Override
    public void close() throws IOException {
        for (Path file : files()) {
            Files.delete(file);
        }
        Files.delete(path);
    }
}
