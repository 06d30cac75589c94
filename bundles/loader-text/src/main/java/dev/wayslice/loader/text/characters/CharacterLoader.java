package dev.wayslice.loader.text.characters;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.loader.text.common.TextSample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Reads a maze drawn in characters. It is asked last and takes any file, so that it can say what is wrong with it. */
@Component(service = MapLoader.class)
public final class CharacterLoader implements MapLoader {
    @Override
    public String name() {
        return "characters";
    }

    @Override
    public String description() {
        return "mazes drawn in characters: # . S G";
    }

    @Override
    public int ranking() {
        return -50;
    }

    @Override
    public Set<LoadOptions.Key> options() {
        return Set.of(LoadOptions.Key.OUTSIDE);
    }

    @Override
    public boolean recognises(Path file, byte[] head) {
        return true;
    }

    @Override
    public Grid load(Path file, LoadOptions options) throws IOException {
        TextSample head = TextSample.read(file);
        String problem = head.whyNoMap();
        if (problem != null) {
            throw new BadFileException(file, problem);
        }
        CharacterArt art = CharacterArt.read(file, CharacterArt.AS_DRAWN);
        return (art.isSpacedOut() ? CharacterArt.read(file, ' ') : art).toGrid(options);
    }
}
