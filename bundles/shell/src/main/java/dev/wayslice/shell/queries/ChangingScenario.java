package dev.wayslice.shell.queries;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Reading;
import dev.wayslice.text.Separator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scenario of the dynamic track of the Grid-Based Path Planning Competition. Its map starts as floor. {@code P bucket
 * patch x y} lays a patch over it, and {@code Q bucket x1 y1 x2 y2 length} is a query.
 */
final class ChangingScenario implements Rows {
    private static final int MOST_HEADER_LINES = 20;

    private final LineSource source;
    private final List<Grid> pieces;
    private final Grid firstMap;
    private final List<Patch> patches = new ArrayList<>();

    /** Of the lengths that end a query, the place of the one for octile moves. */
    private final int octile;

    private boolean queried;

    ChangingScenario(LineSource source, @Nullable Path givenPatches) throws IOException {
        this.source = source;
        Map<String, String> header = new HashMap<>();
        while (!header.containsKey("commands")) {
            Line line = source.nextUncommented();
            if (line == null || line.number() > MOST_HEADER_LINES) {
                throw badHeader();
            }
            String[] words = line.text().strip().split("\\s+", 2);
            header.put(words[0].toLowerCase(Locale.ROOT), words.length > 1 ? words[1] : "");
        }
        String width = header.getOrDefault("width", "");
        String height = header.getOrDefault("height", "");
        String name = header.getOrDefault("patch", "");
        octile = Separator.SPACE.split(header.getOrDefault("cost", "")).indexOf("octile") - 1;
        if (!(width + "x" + height).matches("\\d{1,9}x\\d{1,9}")
                || name.isEmpty()
                || name.contains("\0")
                || octile < 0) {
            throw badHeader();
        }
        Path patchFile = givenPatches != null ? givenPatches : source.file().resolveSibling(name);
        pieces = PatchFile.read(patchFile);
        firstMap = Grid.builder(Integer.parseInt(width), Integer.parseInt(height))
                .reading(Reading.none().withSource(source.file()).withSource(patchFile))
                .build();
    }

    /** Returns whether a file starts as one does. It takes the first lines. */
    static boolean opens(LineSource source) throws IOException {
        Line first = source.nextFilled();
        Line second = first != null && first.text().matches("(?i)\\s*version\\s+2\\s*") ? source.nextFilled() : null;
        return second != null && second.text().matches("(?i)\\s*(height|width)\\s.*");
    }

    private BadFileException badHeader() {
        return new BadFileException(
                source.file(),
                "a changing scenario starts with the lines version 2, height H, width W, cost 1 octile, patch FILE and"
                        + " commands.");
    }

    Grid firstMap() {
        return firstMap;
    }

    @Override
    public @Nullable Row next() throws IOException {
        for (Line line = source.nextUncommented(); line != null; line = source.nextUncommented()) {
            List<String> words = Separator.SPACE.split(line.text());
            if (!words.isEmpty() && words.get(0).equalsIgnoreCase("Q")) {
                queried = true;
                if (words.size() <= 6 + octile) {
                    return Row.bad(line.number(), "A query is Q, bucket, x1, y1, x2, y2 and length; correct it.");
                }
                List<String> fields = new ArrayList<>(words.subList(2, 6));
                fields.add(words.get(6 + octile));
                return Row.of(line.number(), fields);
            }
            patches.add(patch(line, words));
        }
        if (!queried) {
            throw new BadFileException(source.file(), "it holds no queries; add lines that start with Q.");
        }
        return null;
    }

    /** A change that cannot be made ends the scenario, since every later answer would be for another map. */
    private Patch patch(Line line, List<String> words) throws BadFileException {
        if (!String.join(" ", words).matches("[Pp] \\S+( \\d{1,9}){3}")) {
            throw new BadFileException(
                    source.file(), line.number(), 1, "a change is P, bucket, patch, x and y; correct it.");
        }
        int number = Integer.parseInt(words.get(2));
        if (number >= pieces.size()) {
            throw new BadFileException(
                    source.file(), line.number(), 1, "there is no patch " + number + "; give this scenario's patches.");
        }
        Patch patch = new Patch(pieces.get(number), Integer.parseInt(words.get(3)), Integer.parseInt(words.get(4)));
        if (!firstMap.contains(
                patch.left() + patch.cells().width() - 1,
                patch.top() + patch.cells().height() - 1)) {
            throw new BadFileException(source.file(), line.number(), 1, "the patch reaches off the map; move it.");
        }
        return patch;
    }

    /** Returns the patches that have been read since the last call. */
    List<Patch> takePatches() {
        List<Patch> taken = List.copyOf(patches);
        patches.clear();
        return taken;
    }
}
