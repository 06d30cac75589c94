package dev.wayslice.loader.image.layout;

import dev.wayslice.api.Point;
import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.ConnectedComponents;
import dev.wayslice.loader.image.mask.Morphology;
import dev.wayslice.loader.image.mask.PixelMask;
import org.jspecify.annotations.Nullable;

/** Finds the goal of a maze that has one opening, where its middle is evidently meant: by the first of two rules. */
final class MazeCentre {
    /** A room holds a square of this many corridors a side. */
    private static final double ROOM = 1.6;

    /** It is this many times as spacious as any other wide place. */
    private static final int OUTSTANDING = 4;

    /** Its middle is within this share of the maze's size of the maze's. */
    private static final double MOST_OFFSET = 0.1;

    /** A round maze fills at most this share of its box, and at least the second; a disc fills 0.79 and a hexagon 0.75. */
    private static final double MOST_FILL_IF_ROUND = 0.87;

    private static final double LEAST_FILL_IF_ROUND = 0.68;
    private static final double MOST_STRETCH_IF_ROUND = 1.2;

    /** A round maze has floor within this many corridors of its middle, unless its hub is solid or shut. */
    private static final double ROUND_REACH = 0.8;

    /** Rings have at least this many corners of pixels to each run of wall; upright walls in a round outline have fewer. */
    private static final double LEAST_CORNERS_IF_RINGS = 1.2;

    private final Maze maze;
    private final Box box;
    private final PixelMask walls;
    private final PixelMask reached;
    private final int corridor;

    MazeCentre(PixelMask page, Maze maze, int corridor) {
        this.maze = maze;
        this.corridor = corridor;
        box = maze.box();
        walls = page.crop(box);
        PixelMask floor = maze.floorOf(page).crop(box);
        Point door = maze.openings().get(0).cells().get(0);
        reached = ConnectedComponents.walkable(floor).around(new Point(door.x() - box.left(), door.y() - box.top()));
    }

    /** Returns the centre, if it is evident and the opening leads to it. */
    @Nullable
    Point find() {
        if (fill() < LEAST_FILL_IF_ROUND) {
            // The middle of a ragged shape means nothing.
            return null;
        }
        Point centre = ofRoom();
        centre = centre == null && isRound() ? ofRings() : centre;
        return centre == null ? null : new Point(box.left() + centre.x(), box.top() + centre.y());
    }

    private PixelMask clearBy(int radius) {
        return reached.copy().remove(Morphology.grown(walls, radius));
    }

    private @Nullable Point ofRoom() {
        PixelMask wide = clearBy(Math.max(1, (int) (ROOM * corridor / 2)));
        ConnectedComponents rooms = ConnectedComponents.touching(wide);
        long total = wide.count();
        Point middle = walls.frame().centre();
        for (int room = 0; room < rooms.count(); room++) {
            Box place = rooms.box(room);
            if (rooms.area(room) >= OUTSTANDING * (total - rooms.area(room))
                    && 2 * place.longSide() <= box.shortSide()
                    && Math.abs(place.centre().x() - middle.x()) <= MOST_OFFSET * box.width()
                    && Math.abs(place.centre().y() - middle.y()) <= MOST_OFFSET * box.height()) {
                return wide.nearest(place.centre(), place);
            }
        }
        return null;
    }

    private double fill() {
        PixelMask shape = maze.shape();
        return shape == null ? 1 : (double) shape.count() / box.area();
    }

    private boolean isRound() {
        return fill() <= MOST_FILL_IF_ROUND
                && box.longSide() <= MOST_STRETCH_IF_ROUND * box.shortSide()
                && hasEmptyCorners()
                && wallsCurve();
    }

    private boolean wallsCurve() {
        // Each run in which a row differs from the next has a corner at either end.
        PixelMask below = walls.crop(new Box(0, 1, box.width(), box.height() + 1));
        long steps = walls.copy().remove(below).runs() + below.remove(walls).runs();
        return 2 * steps >= LEAST_CORNERS_IF_RINGS * walls.runs();
    }

    /** A square that is turned a little fills as much of its box as a disc does, but reaches close to the corners. */
    private boolean hasEmptyCorners() {
        int side = box.shortSide() / 9;
        for (int corner = 0; corner < 4; corner++) {
            int left = corner % 2 == 0 ? 0 : box.width() - side;
            int top = corner < 2 ? 0 : box.height() - side;
            if (walls.crop(new Box(left, top, left + side, top + side)).count() > 0) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Point ofRings() {
        Point middle = walls.frame().centre();
        Box near =
                new Box(middle.x(), middle.y(), middle.x() + 1, middle.y() + 1).grown((int) (ROUND_REACH * corridor));
        return clearBy(corridor / 4).nearest(middle, near.within(walls.frame()));
    }
}
