package dev.wayslice.options;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.api.RefusedException;

/** Turns options into changes to a map. The map that is given stays as it was. */
public final class Edits {
    private Edits() {}

    /** Returns the map with the rectangles blocked and cleared in the order given, and then its ends marked. */
    public static LoadedMap draw(LoadedMap canvas, GivenOptions given) {
        GridBuilder scene = canvas.grid().toBuilder();
        for (Value edit : given.all(Flag.BLOCK, Flag.CLEAR)) {
            // A lone X,Y is the rectangle of that one cell.
            String[] corners = edit.text().split(":", 2);
            Point corner = canvas.units().point(edit, corners[0]);
            Point opposite = canvas.units().point(edit, corners[corners.length - 1]);
            if (edit.flag() == Flag.BLOCK) {
                scene.block(corner, opposite);
            } else {
                scene.clear(corner, opposite);
            }
        }
        return markEnds(canvas.with(scene.build()), given);
    }

    /** Returns the map with the given start and goal as its own ends. */
    public static LoadedMap markEnds(LoadedMap map, GivenOptions given) {
        if (!given.has(Flag.FROM) && !given.has(Flag.TO)) {
            return map;
        }
        Grid grid = map.grid();
        Units units = map.units();
        GridBuilder marked = grid.toBuilder();
        if (given.has(Flag.FROM)) {
            marked.start(units.point(given.one(Flag.FROM)));
        }
        if (given.has(Flag.TO)) {
            marked.goal(units.point(given.one(Flag.TO)));
        }
        for (Value end : given.all(Flag.FROM, Flag.TO)) {
            Point cell = units.point(end);
            if (grid.isWall(cell.x(), cell.y())) {
                Message remedy = grid.reading().wallHintMessage().orElse(Message.of("choose a floor cell"));
                throw new RefusedException(
                        Message.of(given.spelling().of(end.flag(), end.text()), " lies in a wall; ", remedy, "."));
            }
        }
        return map.with(marked.build());
    }
}
