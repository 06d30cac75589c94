package dev.wayslice.loader.text.movingai;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.loader.text.common.WallOpenings;
import dev.wayslice.loader.text.common.WallRows;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.osgi.service.component.annotations.Component;

/** Reads the {@code .map} files of the MovingAI benchmarks. Water is a wall, and S and G are plain ground. */
@Component(service = MapLoader.class)
public final class MovingAiLoader implements MapLoader {
    private static final int MOST_HEADER_LINES = 20;
    private static final String HEADER = "a MovingAI map starts with the lines type octile, height H, width W and map.";

    @Override
    public String name() {
        return "movingai";
    }

    @Override
    public String description() {
        return "MovingAI .map files";
    }

    @Override
    public int ranking() {
        return -30;
    }

    @Override
    public boolean recognises(Path file, byte[] head) {
        int sides = 0;
        List<String> lines = TextLines.of(file, head);
        for (String line : lines.subList(0, Math.min(lines.size(), MOST_HEADER_LINES))) {
            List<String> words = words(line);
            if (words.equals(List.of("type", "octile")) || (sides > 0 && words.equals(List.of("map")))) {
                return true;
            }
            sides += isSide(words) ? 1 : 0;
        }
        return false;
    }

    @Override
    public Grid load(Path file, LoadOptions options) throws IOException {
        try (TextLines lines = TextLines.open(file)) {
            long width = 0;
            long height = 0;
            for (List<String> words = List.of(); !words.equals(List.of("map")); ) {
                String line = lines.next();
                if (line == null || lines.number() > MOST_HEADER_LINES) {
                    throw new BadFileException(file, "the header is cut off or lacks the line \"map\"; " + HEADER);
                }
                words = words(line);
                if (isSide(words) && words.get(0).equals("width")) {
                    width = side(words, lines);
                } else if (isSide(words)) {
                    height = side(words, lines);
                }
                WallRows.checkSize(file, width, height);
            }
            if (width == 0 || height == 0) {
                throw lines.fault(1, "the header gives no " + (width == 0 ? "width" : "height") + "; " + HEADER);
            }
            return WallOpenings.asEnds(readRows(file, lines, (int) width, (int) height), options);
        }
    }

    private static List<String> words(String line) {
        return line.length() > 200 ? List.of() : Separator.SPACE.split(line.toLowerCase(Locale.ROOT));
    }

    private static boolean isSide(List<String> words) {
        return words.size() == 2
                && (words.get(0).equals("width") || words.get(0).equals("height"));
    }

    private static long side(List<String> words, TextLines lines) throws BadFileException {
        double cells = Numbers.parse(words.get(1));
        if (!(cells >= 1 && cells == Math.rint(cells))) {
            throw lines.fault(
                    words.get(0).length() + 2,
                    "the " + words.get(0) + " is " + TextLines.quote(words.get(1)) + "; give a whole number above 0.");
        }
        return (long) cells;
    }

    /** Allocates by the rows that are there, never by the header's word. */
    private static Grid readRows(Path file, TextLines lines, int width, int height) throws IOException {
        WallRows rows = new WallRows(file, false);
        for (String line = lines.next(); line != null; line = lines.next()) {
            String row = line.strip();
            if (row.isEmpty()) {
                continue;
            }
            if (rows.height() == height) {
                throw lines.fault(1, "there are more rows than the header's height of " + height + "; correct it.");
            }
            if (row.length() != width) {
                throw lines.fault(
                        Math.min(row.length(), width) + 1,
                        "the row has " + row.length() + " cells, but the header's width is " + width
                                + "; the file is cut off or its header is wrong.");
            }
            readRow(row, rows.add(width), lines);
        }
        if (rows.height() < height) {
            throw new BadFileException(
                    file,
                    "it ends after " + rows.height() + " of the " + height
                            + " rows in its header; the file is cut off or its header is wrong.");
        }
        return rows.toGrid(false).build();
    }

    private static void readRow(String row, long[] walls, TextLines lines) throws BadFileException {
        for (int x = 0; x < row.length(); x++) {
            switch (row.charAt(x)) {
                case '.', 'G', 'S' -> {}
                case '@', 'O', 'T', 'W' -> walls[x >>> 6] |= 1L << x;
                default ->
                    throw lines.fault(
                            x + 1,
                            TextLines.quote(row.substring(x, x + 1))
                                    + " is no MovingAI terrain; use . G or S for ground and @ O T or W for walls.");
            }
        }
    }
}
