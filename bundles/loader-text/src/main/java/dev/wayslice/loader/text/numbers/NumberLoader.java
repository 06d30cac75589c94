package dev.wayslice.loader.text.numbers;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.loader.text.common.TextSample;
import dev.wayslice.loader.text.common.TitleLines;
import dev.wayslice.loader.text.common.ValueSyntax;
import dev.wayslice.loader.text.common.WallOpenings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Reads a grid of numbers, as a spreadsheet, Python, numpy or pandas saves or prints it, or a JSON array of rows. */
@Component(service = MapLoader.class)
public final class NumberLoader implements MapLoader {
    @Override
    public String name() {
        return "numbers";
    }

    @Override
    public String description() {
        return "grids of numbers: CSV, JSON, Python and numpy";
    }

    @Override
    public int ranking() {
        return -40;
    }

    @Override
    public Set<LoadOptions.Key> options() {
        return Set.of(LoadOptions.Key.WALL_VALUES);
    }

    @Override
    public boolean recognises(Path file, byte[] bytes) {
        TextSample head = new TextSample(file, bytes);
        return head.whyNoMap() == null && head.holdsNumbers();
    }

    @Override
    public Grid load(Path file, LoadOptions options) throws IOException {
        NumberGrid grid = new NumberGrid(file, options.wallValues());
        TextSample head = TextSample.read(file);
        int bracketLine = head.bracketLine();
        if (bracketLine > 0) {
            List<String> above = head.above(bracketLine);
            for (int i = 0; i < above.size(); i++) {
                if (!above.get(i).isBlank() && !ValueSyntax.isComment(above.get(i))) {
                    grid.note(TitleLines.note(i + 1, above.get(i)));
                }
            }
            BracketRows.read(file, bracketLine, grid);
        } else {
            SeparatedRows.read(file, grid);
        }
        return WallOpenings.asEnds(grid.toGrid(), options);
    }
}
