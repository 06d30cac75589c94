package dev.wayslice.loader.image;

import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.ConnectedComponents;
import dev.wayslice.loader.image.mask.Morphology;
import dev.wayslice.loader.image.mask.PixelMask;
import dev.wayslice.loader.image.tone.Mark;
import java.util.List;

/** Takes out of the walls what is drawn as part of a mark: the line round it, and a letter on it. */
final class MarkOutlines {
    /** A smaller mark is a cell of a scene, and what lies round it are other cells. */
    private static final int SMALLEST_OUTLINED = 5;

    /** An outline is at most this share of its mark's size thick, and a pixel or two of blur. */
    private static final double THICKEST = 0.2;

    /** A mark that fills more of its box than this is a cell, and a line that is joined to walls round it is a wall. */
    private static final double MOST_FILL_IF_FIGURE = 0.9;

    /** Wall covers this share of the edge of a mark that has an outline. */
    private static final double LEAST_COVER = 0.9;

    private MarkOutlines() {}

    /** Returns the walls without the marks' outlines: the same mask if there are none. */
    static PixelMask without(PixelMask walls, List<Mark> marks) {
        PixelMask rest = null;
        for (Mark mark : marks) {
            if (mark.box().shortSide() < SMALLEST_OUTLINED) {
                continue;
            }
            int thickest = 2 + (int) (THICKEST * mark.box().longSide());
            Box view = mark.box().grown(thickest + 1);
            PixelMask near = walls.crop(view);
            Box box = near.frame().grown(-thickest - 1);
            PixelMask drawn = freeStanding(near, box).add(touchingWalls(near, box, thickest));
            if (drawn.count() > 0) {
                rest = rest == null ? walls.copy() : rest;
                rest.remove(drawn.crop(
                        new Box(-view.left(), -view.top(), walls.width() - view.left(), walls.height() - view.top())));
            }
        }
        return rest == null ? walls : rest;
    }

    /** Returns the pieces that lie on the mark or close round it, and are joined to nothing. They can seal only the mark. */
    private static PixelMask freeStanding(PixelMask near, Box mark) {
        ConnectedComponents pieces = ConnectedComponents.touching(near);
        Box within = near.frame().grown(-1);
        return pieces.select(piece -> within.contains(pieces.box(piece))
                && pieces.box(piece).contains(mark.centre().x(), mark.centre().y()));
    }

    /** Returns the outline of a figure that it shuts in, less the straight walls that it touches. */
    private static PixelMask touchingWalls(PixelMask near, Box mark, int thickest) {
        PixelMask none = new PixelMask(near.width(), near.height());
        PixelMask room = ConnectedComponents.walkable(near.inverse()).around(mark.centre());
        if (room.count() == 0
                || !mark.grown(1).contains(room.bounds())
                || room.count() > MOST_FILL_IF_FIGURE * room.bounds().area()) {
            return none;
        }
        PixelMask inner = room;
        for (int thickness = 1; thickness <= thickest; thickness++) {
            PixelMask outer = Morphology.grown(inner, 1);
            PixelMask ring = outer.copy().remove(inner);
            if (ring.copy().retain(near).count() < LEAST_COVER * ring.count() && thickness > 1) {
                return inner.retain(near).remove(straightWalls(near, mark));
            }
            inner = outer;
        }
        return none;
    }

    /** Returns the rows and columns of wall that are longer than any in an outline can be. */
    private static PixelMask straightWalls(PixelMask near, Box mark) {
        PixelMask straight = new PixelMask(near.width(), near.height());
        for (int y = 0; y < near.height(); y++) {
            int left = near.next(0, y, false);
            int right = near.width();
            while (right > 0 && near.get(right - 1, y)) {
                right--;
            }
            straight.fill(0, left > mark.centre().x() ? left : 0, y, true);
            straight.fill(right <= mark.centre().x() ? right : near.width(), near.width(), y, true);
        }
        for (int x = 0; x < near.width(); x++) {
            keepColumn(near, x, 0, 1, mark.centre().y(), straight);
            keepColumn(near, x, near.height() - 1, -1, mark.centre().y(), straight);
        }
        return straight;
    }

    private static void keepColumn(PixelMask near, int x, int from, int step, int middle, PixelMask straight) {
        int end = from;
        while (near.get(x, end)) {
            end += step;
        }
        for (int y = from; (end - middle) * step > 0 && y != end; y += step) {
            straight.set(x, y);
        }
    }
}
