package dev.wayslice.engine.files;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.engine.plugins.PluginFault;
import dev.wayslice.engine.plugins.ProblemLog;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.engine.plugins.Registry;
import dev.wayslice.engine.plugins.StopException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Hands a map file to the loader that recognises it. */
public final class MapFiles {
    private static final int HEAD_BYTES = 4096;

    private final Registry<MapLoader> loaders;
    private final ProblemLog log;

    public MapFiles(Registry<MapLoader> loaders, ProblemLog log) {
        this.loaders = loaders;
        this.log = log;
    }

    public Grid load(Path file, LoadOptions options) throws BadFileException {
        byte[] head = head(file);
        while (true) {
            int generation = loaders.generation();
            try {
                Grid grid = load(file, head, options);
                return grid.toBuilder().reading(grid.reading().withSource(file)).build();
            } catch (PluginFault fault) {
                if (!fault.culprit().isGone()) {
                    throw fault.report(log);
                }
            } catch (BadFileException bad) {
                // While the right loader is being replaced, the file falls to a wrong one, which refuses it.
                if (!loaders.awaitSuccessor(generation)) {
                    throw bad;
                }
            }
        }
    }

    private Grid load(Path file, byte[] head, LoadOptions options) throws BadFileException {
        List<Registration<MapLoader>> passedOver = new ArrayList<>();
        for (Registration<MapLoader> loader : loaders.inUse()) {
            try {
                if (loader.plugin().recognises(file, head.clone(), options)) {
                    for (LoadOptions.Key key : options.given()) {
                        if (!loader.plugin().options().contains(key)) {
                            throw new BadFileException(
                                    file,
                                    Message.of(
                                            key.option(),
                                            " does not apply to this kind of file, which the '",
                                            loader.name(),
                                            "' loader reads; drop it."));
                        }
                    }
                    Grid grid = Objects.requireNonNull(loader.plugin().load(file, options), "load() returned null");
                    return grid.frame().isPresent() ? grid : placed(grid, file, head, passedOver);
                }
                passedOver.add(loader);
            } catch (IOException e) {
                throw FileProblems.of(file, "read", e);
            } catch (RefusedException refusal) {
                throw new BadFileException(file, refusal.explanation());
            } catch (PluginFault another) {
                throw another;
            } catch (Throwable thrown) {
                throw loader.blame(thrown);
            }
        }
        throw new BadFileException(file, "no loader recognises this file; 'plugins' lists the loaders present.");
    }

    /** Gives a map the frame that one of the loaders which passed its file over knows for it. */
    private static Grid placed(Grid grid, Path file, byte[] head, List<Registration<MapLoader>> passedOver) {
        for (Registration<MapLoader> loader : passedOver) {
            try {
                WorldFrame frame =
                        loader.plugin().frameOf(file, head.clone(), grid).orElse(null);
                if (frame != null) {
                    return grid.toBuilder().frame(frame).build();
                }
            } catch (RuntimeException | LinkageError thrown) {
                throw loader.blame(thrown);
            }
        }
        return grid;
    }

    private static byte[] head(Path file) throws BadFileException {
        StopException.ifCancelled();
        if (!Files.isRegularFile(file) && Files.exists(file)) {
            String kind = Files.isDirectory(file) ? "a folder" : "a pipe or device";
            throw new BadFileException(file, "this is " + kind + "; give a map file.");
        }
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(HEAD_BYTES);
        } catch (IOException e) {
            throw FileProblems.of(file, "read", e);
        }
        if (head.length == 0) {
            throw new BadFileException(file, "the file is empty; give one that holds a map.");
        }
        return head;
    }
}
