package dev.wayslice.loader.text.characters;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.api.Reading;
import dev.wayslice.loader.text.common.EndMarks;
import dev.wayslice.loader.text.common.Perimeter;
import dev.wayslice.loader.text.common.Role;
import dev.wayslice.loader.text.common.WallOpenings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Turns rows of symbols whose roles are known into a map. */
final class CharacterCells implements RowSink {
    private final Census drawing;

    private final int width;
    private final GridBuilder grid;
    private final EndMarks marks;
    private final long[] walls;
    private final double @Nullable [] costs;
    private Reading reading;
    private int y;

    // The rectangle round the walls and the drawn floor. Outside it there are only spaces and the ends.
    private int bodyLeft = Integer.MAX_VALUE;
    private int bodyRight;
    private int bodyTop = -1;
    private int bodyBottom;

    CharacterCells(Path file, Census drawing, Reading above) {
        this.drawing = drawing;
        Symbol space = drawing.of(' ');
        this.marks = new EndMarks(file);
        this.reading = above;
        Symbol floor = null;
        boolean terrain = false;
        for (Symbol symbol : drawing.symbols()) {
            floor = floor == null && symbol.role == Role.FLOOR && !symbol.isOneOf(" ") ? symbol : floor;
            terrain |= symbol.cost != 1;
            symbol.wallBit = symbol.role == Role.WALL ? 1 : 0;
            symbol.bodyBit = symbol.role == Role.FLOOR ? symbol.inkBit : symbol.wallBit;
        }
        // As floor, spaces that nobody can see would open a lane down the right side.
        boolean trimmed = floor != null && space.count == 0 && !drawing.indented && drawing.width > drawing.right + 1;
        this.width = trimmed ? drawing.right + 1 : drawing.width;
        if (floor != null && trimmed) {
            reading = reading.withNote(
                    "spaces after the last column were ignored, since " + floor.text + " is the floor");
        }
        if (floor != null && drawing.shortest < width) {
            reading = reading.withNote("lines shorter than " + width + " characters were filled up with "
                    + (space.role == Role.WALL ? "wall" : "floor"));
        }
        this.grid = Grid.builder(width, drawing.height);
        this.walls = new long[(width + 63) >>> 6];
        this.costs = terrain ? new double[width] : null;
    }

    @Override
    public void add(String row, int line) throws BadFileException {
        int at = 0;
        for (int word = 0; word < walls.length; word++) {
            at = addWord(row, at, word);
        }
        if (costs == null) {
            grid.walls(y++, walls, 0);
        } else {
            grid.costs(y++, costs, 0);
        }
    }

    /** Takes 64 cells from an index of a row, and returns the index after them. Called often, it is compiled early. */
    private int addWord(String row, int from, int word) throws BadFileException {
        int at = from;
        long wallBits = 0;
        long bodyBits = 0;
        for (int x = word << 6, end = Math.min(width, x + 64); x < end; x++) {
            int character = at < row.length() ? row.codePointAt(at) : ' ';
            at += Character.charCount(character);
            Symbol symbol = drawing.of(character);
            Role role = symbol.role;
            // Walls and floor alternate at random, so no branch may depend on which it is.
            wallBits |= symbol.wallBit << x;
            bodyBits |= symbol.bodyBit << x;
            if (role == Role.START || role == Role.GOAL) {
                marks.add(role, x, y);
            }
            if (costs != null) {
                costs[x] = role == Role.WALL ? Double.POSITIVE_INFINITY : symbol.cost;
            }
        }
        walls[word] = wallBits;
        if (bodyBits != 0) {
            growBody((word << 6) + Long.numberOfTrailingZeros(bodyBits));
            growBody((word << 6) + 63 - Long.numberOfLeadingZeros(bodyBits));
        }
        return at;
    }

    private void growBody(int x) {
        bodyLeft = Math.min(bodyLeft, x);
        bodyRight = Math.max(bodyRight, x);
        bodyTop = bodyTop < 0 ? y : bodyTop;
        bodyBottom = y;
    }

    Grid toGrid(LoadOptions options) {
        Grid drawn = marks.build(grid, reading);
        if (bodyTop < 0) {
            return drawn;
        }
        Perimeter ring = new Perimeter(drawn, new Point(bodyLeft, bodyTop), new Point(bodyRight, bodyBottom));
        Grid ended = marks.hasRivalStarts() ? drawn : WallOpenings.asEnds(drawn, ring, options);
        return options.isOutside() ? ended : new MazeMargin(ended, ring, marks.all(), options).fenced();
    }
}
