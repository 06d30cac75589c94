package dev.wayslice.loader.image.layout;

import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.ConnectedComponents;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A picture's walls, and the mazes that they form. An open scene has none. */
public final class MazeLayout {
    /** A maze seldom has more openings than this. */
    public static final int FEW_OPENINGS = 4;

    /** Beside a maze this many times its size, a small one is an ornament, unless an end lies in it. */
    private static final int ORNAMENT = 8;

    private final PixelMask walls;
    private final List<Maze> mazes;

    private MazeLayout(PixelMask walls, List<Maze> mazes) {
        this.walls = walls;
        this.mazes = mazes;
    }

    /** Looks for mazes of every kind. */
    public static MazeLayout of(PixelMask walls) {
        List<Maze> framed = PageBorder.mazesWithin(walls);
        if (!framed.isEmpty()) {
            return new MazeLayout(walls, framed);
        }
        Maze plain = RectangularMaze.find(walls);
        return new MazeLayout(walls, plain == null ? ShapedMazes.find(walls) : List.of(plain));
    }

    /** Takes walls as an open scene. */
    public static MazeLayout open(PixelMask walls) {
        return new MazeLayout(walls, List.of());
    }

    public PixelMask walls() {
        return walls;
    }

    public int mazeCount() {
        return mazes.size();
    }

    /** Returns how much of the largest maze's outline is open: 1 if there is none. */
    public double openShare() {
        return mazes.isEmpty() ? 1 : largest().openShare();
    }

    /** Returns how many openings the largest maze has. */
    public int openingCount() {
        return mazes.isEmpty() ? 0 : largest().openings().size();
    }

    /** Returns whether the largest maze has no margin, so that its outer wall is the picture's edge. */
    public boolean fillsPicture() {
        return !mazes.isEmpty() && largest().box().area() == walls.frame().area();
    }

    /** Returns whether the largest maze has two openings or more, and a margin on every side. */
    public boolean standsClear() {
        return !mazes.isEmpty() && largest().isSolvableWithin(walls.frame());
    }

    /** Returns whether most of the floor is one or two regions that branch and wind, as bars and blocks do not. */
    public boolean floorWinds() {
        PixelMask floor = walls.inverse();
        long total = floor.count();
        ConnectedComponents rooms = ConnectedComponents.walkable(floor);
        long winding = 0;
        for (int room = 0; room < rooms.count(); room++) {
            winding += rooms.winding(room) >= 1.6 && 5 * rooms.area(room) >= total ? rooms.area(room) : 0;
        }
        return 2 * winding > total;
    }

    private Maze largest() {
        Maze largest = mazes.get(0);
        for (Maze maze : mazes) {
            largest = maze.box().area() > largest.box().area() ? maze : largest;
        }
        return largest;
    }

    /** Returns whether a cell lies in a maze. */
    public boolean holds(Point cell) {
        for (Maze maze : mazes) {
            if (maze.holds(cell)) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the mazes that hold an end; failing those the nearest to each; with no ends, all that matter. */
    public MazeLayout narrowedTo(List<Point> ends) {
        if (mazes.size() < 2) {
            return this;
        }
        List<Maze> large = mazes.stream()
                .filter(maze -> ORNAMENT * maze.box().area() >= largest().box().area())
                .toList();
        List<Maze> holding = mazes.stream()
                .filter(maze -> ends.stream().anyMatch(maze::holds))
                .toList();
        List<Maze> nearest = large.stream()
                .filter(maze -> ends.stream()
                        .anyMatch(
                                end -> large.stream().allMatch(other -> maze.distanceTo(end) <= other.distanceTo(end))))
                .toList();
        return new MazeLayout(walls, !holding.isEmpty() ? holding : !nearest.isEmpty() ? nearest : large);
    }

    /** Returns the middle of each opening, top or left first. */
    public List<Point> openings() {
        List<Point> middles = new ArrayList<>();
        for (Maze maze : mazes) {
            for (Opening opening : maze.openings()) {
                middles.add(opening.middle());
            }
        }
        if (middles.size() > 2) {
            middles.sort((one, other) -> one.y() != other.y() ? one.y() - other.y() : one.x() - other.x());
        } else if (middles.size() == 2 && !comesFirst(middles.get(0), middles.get(1))) {
            middles.add(middles.remove(0));
        }
        return middles;
    }

    /** An opening at the top or left comes before one at the bottom or right; of two alike, the upper one. */
    private boolean comesFirst(Point one, Point other) {
        return isFirstSide(one) == isFirstSide(other) ? isBefore(one, other) : isFirstSide(one);
    }

    /** Returns whether a point is nearer to the top or left of its maze than to the bottom or right. */
    private boolean isFirstSide(Point point) {
        Box box = largest().box();
        return Math.min(point.x() - box.left(), point.y() - box.top())
                < Math.min(box.right() - point.x(), box.bottom() - point.y());
    }

    static boolean isBefore(Point one, Point other) {
        return one.y() != other.y() ? one.y() < other.y() : one.x() < other.x();
    }

    /** Closes the ways round the outside, sparing the ends, and returns what that means for a route, if anything. */
    public Optional<Message> fence(GridBuilder grid, List<Point> ends) {
        List<Opening> openings = new ArrayList<>();
        for (Maze maze : mazes) {
            openings.addAll(maze.openingsToMargin(walls.frame()));
        }
        if (openings.size() < 2) {
            return Optional.empty();
        }
        PixelMask margin = walls.inverse();
        for (Maze maze : mazes) {
            maze.removeFrom(margin);
        }
        MarginFence fence = new MarginFence(walls, margin, openings, ends, grid);
        if (!fence.build()) {
            return Optional.empty();
        }
        return Optional.of(
                fence.joinsEndsOutside()
                        ? Message.of(
                                "the ends lie outside the maze and nearest the same opening, so the route does not go through it")
                        : Message.of("routes stay inside the outer wall (", Option.OUTSIDE, " lifts that)"));
    }
}
