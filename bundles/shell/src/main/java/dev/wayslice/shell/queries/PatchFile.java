package dev.wayslice.shell.queries;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.text.Separator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the numbered pieces of map that a changing scenario lays down. Only {@code .} is floor. */
final class PatchFile {
    private final LineSource source;
    private int line;

    private PatchFile(LineSource source) {
        this.source = source;
    }

    static List<Grid> read(Path file) throws IOException {
        try (LineSource source = LineSource.open(file)) {
            PatchFile patches = new PatchFile(source);
            patches.expect("type patch");
            int count = patches.number("patches");
            List<Grid> all = new ArrayList<>();
            while (all.size() < count) {
                patches.expect("patch " + all.size());
                all.add(patches.piece());
            }
            return all;
        }
    }

    private Grid piece() throws IOException {
        int height = number("height");
        int width = number("width");
        if (width == 0 || height == 0 || (long) width * height > source.size()) {
            throw fault("a size of at least 1 x 1 that the file has the cells for");
        }
        expect("map");
        GridBuilder piece = Grid.builder(width, height);
        long[] walls = new long[(width + 63) >>> 6];
        for (int y = 0; y < height; y++) {
            String row = next();
            if (row.length() != width) {
                throw fault("a row of " + width + " cells");
            }
            Arrays.fill(walls, 0);
            for (int x = 0; x < width; x++) {
                walls[x >>> 6] |= row.charAt(x) == '.' ? 0 : 1L << x;
            }
            piece.walls(y, walls, 0);
        }
        return piece.build();
    }

    private void expect(String words) throws IOException {
        if (!String.join(" ", Separator.SPACE.split(next())).equalsIgnoreCase(words)) {
            throw fault("\"" + words + "\"");
        }
    }

    private int number(String key) throws IOException {
        List<String> words = Separator.SPACE.split(next());
        if (words.size() != 2
                || !words.get(0).equalsIgnoreCase(key)
                || !words.get(1).matches("\\d{1,7}")) {
            throw fault("\"" + key + "\" and a number");
        }
        return Integer.parseInt(words.get(1));
    }

    private String next() throws IOException {
        Line next = source.nextFilled();
        line = next == null ? line + 1 : next.number();
        return next == null ? "" : next.text().strip();
    }

    private BadFileException fault(String expected) {
        return new BadFileException(source.file(), line, 1, "a file of patches has " + expected + " here; correct it.");
    }
}
