package dev.wayslice.loader.image;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.loader.image.decode.Decoder;
import dev.wayslice.loader.image.decode.PictureFormat;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Reads maze pictures, photos and block scenes. */
@Component(service = MapLoader.class)
public final class ImageLoader implements MapLoader {
    private static final long MOST_BYTES = 2_000_000_000L;

    @Override
    public String name() {
        return "image";
    }

    @Override
    public String description() {
        return "PNG, JPEG, GIF, BMP, TIFF, WebP and PNM pictures";
    }

    @Override
    public int ranking() {
        return -10;
    }

    @Override
    public boolean recognises(Path file, byte[] head) {
        return PictureFormat.of(head) != null;
    }

    @Override
    public Set<LoadOptions.Key> options() {
        return Set.of(LoadOptions.Key.CELL, LoadOptions.Key.THRESHOLD, LoadOptions.Key.WALLS, LoadOptions.Key.OUTSIDE);
    }

    @Override
    public Grid load(Path file, LoadOptions options) throws IOException {
        LoadInterrupts.check();
        if (Files.size(file) > MOST_BYTES) {
            throw new BadFileException(
                    file, "the file is over the limit of " + MOST_BYTES + " bytes for a picture; save it as PNG.");
        }
        byte[] encoded = Files.readAllBytes(file);
        try {
            return new PictureInterpreter(file, Decoder.open(encoded), options).toGrid(encoded);
        } catch (BadFileException refusal) {
            throw refusal;
        } catch (IOException problem) {
            throw refusal(file, problem);
        } catch (UncheckedIOException problem) {
            throw refusal(file, Objects.requireNonNull(problem.getCause()));
        }
    }

    private static BadFileException refusal(Path file, IOException problem) {
        BadFileException refusal = new BadFileException(file, problem.getMessage() + ".");
        refusal.initCause(problem);
        return refusal;
    }
}
