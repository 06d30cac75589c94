package dev.wayslice.shell;

import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.Wording;

/** Spells options as flags, and cells in the user's units. */
record FlagWording(Units units) implements Wording {
    static final FlagWording IN_CELLS = new FlagWording(Units.CELLS);

    @Override
    public String option(Option option, String value) {
        String spelling =
                switch (option) {
                    case SEVERAL_GOALS -> "--to more than once";
                    case TRACED -> "--out in a format that shows the search";
                    case CENTRED -> Flag.CENTRE.toString();
                    case CHECKED -> Flag.CHECK.toString();
                    case CORNER_CUTTING -> Flag.CUT_CORNERS.toString();
                    case DARK_WALLS -> Flag.WALLS.toString();
                    case WALL_VALUES -> Flag.WALL.toString();
                    case UNKNOWN_FREE -> Flag.UNKNOWN.toString();
                    case METRES -> Flag.WORLD.toString();
                    default -> Flag.valueOf(option.name()).toString();
                };
        return value.isEmpty() ? spelling : spelling + " " + value;
    }

    @Override
    public String cell(Point cell) {
        return units.isMetres() ? units.write(cell) + " (cell " + cell + ")" : cell.toString();
    }
}
