package dev.wayslice.render.text;

import dev.wayslice.api.Grid;
import java.util.ArrayList;
import java.util.List;

/** Collects the warnings for what a format does not keep of a map. No text format keeps a world frame. */
final class FormatLosses {
    private final Grid grid;
    private final String format;
    private final List<String> warnings = new ArrayList<>();

    FormatLosses(Grid grid, String format) {
        this.grid = grid;
        this.format = format;
        if (grid.frame().isPresent()) {
            add("the world frame (resolution and origin) is lost in " + format + ", so points in it are cells");
        }
    }

    FormatLosses ends() {
        List<String> ends = new ArrayList<>();
        grid.start().ifPresent(start -> ends.add("the start " + start));
        grid.goal().ifPresent(goal -> ends.add("the goal " + goal));
        if (!ends.isEmpty()) {
            add(String.join(" and ", ends) + (ends.size() == 1 ? " is" : " are") + " lost in " + format
                    + "; txt and png keep the ends");
        }
        return this;
    }

    FormatLosses terrain() {
        if (!grid.isUniform() || grid.cheapestCost() != 1) {
            add("the terrain costs are lost in " + format + "; csv and json keep them");
        }
        return this;
    }

    FormatLosses add(String warning) {
        warnings.add(warning);
        return this;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }
}
