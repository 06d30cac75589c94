package dev.wayslice.loader.image.layout;

import dev.wayslice.api.Point;
import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One maze on a page.
 *
 * @param box the box round its outer wall
 * @param shape the pixels of the page that belong to it, or null if it fills its box
 * @param openings the gaps in its outer wall
 * @param openShare how much of its outline they take up, from 0 to 1
 */
record Maze(Box box, @Nullable PixelMask shape, List<Opening> openings, double openShare) {
    boolean holds(Point cell) {
        return shape == null ? box.contains(cell.x(), cell.y()) : shape.get(cell.x(), cell.y());
    }

    /** Returns whether the maze has a way in and a way out, and keeps off the edges of a box. */
    boolean isSolvableWithin(Box outer) {
        return openings.size() >= 2 && outer.contains(box.grown(1));
    }

    /** Returns how far a cell is from the maze: 0 only inside it. */
    long distanceTo(Point cell) {
        long dx = Math.max(0, Math.max((long) box.left() - cell.x(), cell.x() - box.right() + 1L));
        long dy = Math.max(0, Math.max((long) box.top() - cell.y(), cell.y() - box.bottom() + 1L));
        return holds(cell) ? 0 : 1 + dx + dy;
    }

    /** Returns the openings, less those that lead straight off the page. */
    List<Opening> openingsToMargin(Box page) {
        List<Opening> found = new ArrayList<>();
        for (Opening opening : openings) {
            boolean leadsOut = shape != null;
            for (Point cell : opening.cells()) {
                Box around = new Box(cell.x() - 1, cell.y() - 1, cell.x() + 2, cell.y() + 2).within(page);
                leadsOut |= around.within(box).area() < around.area();
            }
            if (leadsOut) {
                found.add(opening);
            }
        }
        return found;
    }

    /** Returns the maze's floor, given the page's walls. */
    PixelMask floorOf(PixelMask walls) {
        PixelMask outside = walls.inverse();
        removeFrom(outside);
        return walls.inverse().remove(outside);
    }

    void removeFrom(PixelMask mask) {
        if (shape == null) {
            mask.clear(box);
        } else {
            mask.remove(shape);
        }
    }
}
