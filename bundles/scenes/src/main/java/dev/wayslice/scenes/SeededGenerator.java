package dev.wayslice.scenes;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Point;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.scenes.MapGenerator;
import dev.wayslice.api.scenes.Recipe;
import java.util.SplittableRandom;
import org.osgi.service.component.annotations.Component;

/** Generates mazes and rooms. Both are a lattice of rooms joined by doors; in a maze a door fills its room's side. */
@Component(service = MapGenerator.class)
public final class SeededGenerator implements MapGenerator {
    private static final int LARGEST_USUAL_ROOM = 32;

    @Override
    public Grid generate(Recipe recipe) {
        SplittableRandom random = new SplittableRandom(recipe.seed());
        return switch (recipe.kind()) {
            case MAZE -> maze(recipe, random);
            case ROOMS -> rooms(recipe, random);
        };
    }

    private static Grid maze(Recipe recipe, SplittableRandom random) {
        int corridor = recipe.corridor().orElse(1);
        // Printed mazes have walls about a quarter as thick as their corridors.
        int wall = (int) Math.max(1, (corridor + 2L) / 4);
        requireSides(recipe, corridor + 2L * wall, "corridors", corridor);
        RoomSpans columns = RoomSpans.even(recipe.width(), corridor, wall);
        RoomSpans rows = RoomSpans.even(recipe.height(), corridor, wall);
        GridBuilder grid = build(columns, rows, corridor, recipe.loops(), random);

        int entrance = columns.first(0);
        int exit = columns.first(columns.count() - 1);
        int bottom = rows.length() - 1;
        grid.clear(new Point(entrance, 0), new Point(entrance + corridor - 1, wall - 1));
        grid.clear(new Point(exit, bottom - wall + 1), new Point(exit + corridor - 1, bottom));
        return grid.start(new Point(entrance + (corridor - 1) / 2, 0))
                .goal(new Point(exit + (corridor - 1) / 2, bottom))
                .build();
    }

    private static Grid rooms(Recipe recipe, SplittableRandom random) {
        int width = recipe.width();
        int height = recipe.height();
        int usual = Math.min(LARGEST_USUAL_ROOM, 2 + (int) Math.sqrt(Math.min(width, height)));
        int door = recipe.corridor().orElse(Math.max(1, usual / 5));
        requireSides(recipe, Math.max(4, door + 2L), "doors", door);

        int smallest = 2 * door + 1;
        int size = Math.max(usual, smallest);
        while (size > smallest
                && Passages.mostLoops(RoomSpans.count(width, size), RoomSpans.count(height, size)) < recipe.loops()) {
            size--;
        }
        RoomSpans columns = RoomSpans.uneven(width, size, random);
        RoomSpans rows = RoomSpans.uneven(height, size, random);
        int inset = (Math.min(size, Math.min(width, height) - 2) - 1) / 4;
        return build(columns, rows, door, recipe.loops(), random)
                .start(new Point(1 + inset, 1 + inset))
                .goal(new Point(width - 2 - inset, height - 2 - inset))
                .build();
    }

    private static void requireSides(Recipe recipe, long least, String gaps, int gapWidth) {
        if (Math.min(recipe.width(), recipe.height()) < least) {
            throw new RefusedException("A map of " + recipe.width() + " x " + recipe.height() + " is too small for "
                    + gaps + " " + gapWidth + " wide; give at least " + least + "x" + least + ".");
        }
    }

    /** Digs the rooms and their doors out of solid wall. */
    private static GridBuilder build(RoomSpans columns, RoomSpans rows, int door, int loops, SplittableRandom random) {
        GridBuilder grid = Grid.builder(columns.length(), rows.length());
        Passages passages = Passages.carve(columns.count(), rows.count(), loops, random);
        grid.block(new Point(0, 0), new Point(columns.length() - 1, rows.length() - 1));
        for (int row = 0; row < rows.count(); row++) {
            Passages.stopIfInterrupted();
            int top = rows.first(row);
            int bottom = rows.last(row);
            for (int column = 0; column < columns.count(); column++) {
                int right = columns.last(column);
                grid.clear(new Point(columns.first(column), top), new Point(right, bottom));
                if (passages.opensEast(column, row)) {
                    int y = rows.doorStart(row, door, random);
                    grid.clear(new Point(right + 1, y), new Point(columns.first(column + 1) - 1, y + door - 1));
                }
                if (passages.opensSouth(column, row)) {
                    int x = columns.doorStart(column, door, random);
                    grid.clear(new Point(x, bottom + 1), new Point(x + door - 1, rows.first(row + 1) - 1));
                }
            }
        }
        return grid;
    }
}
