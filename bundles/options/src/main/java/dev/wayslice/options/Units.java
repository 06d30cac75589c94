package dev.wayslice.options;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Link;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.WorldFrame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the user's points and lengths into cells and back. They are in cells, or in metres in the map's frame. */
public final class Units {
    public static final Units CELLS = new Units(null);

    private final @Nullable Grid worldMap;

    private Units(@Nullable Grid worldMap) {
        this.worldMap = worldMap;
    }

    /** Returns metres in a map's frame. */
    static Units metresOn(Grid grid) {
        if (grid.frame().isEmpty()) {
            throw new RefusedException(Message.of(
                    "This map has no world frame; load a ROS map's YAML file or a georeferenced raster, or drop ",
                    Option.METRES,
                    "."));
        }
        return new Units(grid);
    }

    /** Returns whether points and lengths are in metres. */
    public boolean isMetres() {
        return worldMap != null;
    }

    /** Returns what follows a length: nothing for cells, and else a space and the map's unit. */
    public String suffix() {
        return worldMap == null ? "" : " " + worldMap.frame().orElseThrow().unit();
    }

    /** Reads the points of an option. */
    List<Point> points(List<Value> values) {
        List<Point> points = new ArrayList<>();
        for (Value value : values) {
            points.add(point(value));
        }
        return points;
    }

    /** Reads an option's {@code X,Y}. */
    Point point(Value value) {
        return point(value, value.text());
    }

    /** Reads an {@code X,Y} that is part of an option's value. */
    Point point(Value value, String part) {
        String[] halves = part.split(",", -1);
        double x = NumberText.parse(halves[0]);
        double y = halves.length == 2 ? NumberText.parse(halves[1]) : Double.NaN;
        if (Double.isNaN(x) || Double.isNaN(y)) {
            throw value.wrong(
                    value.flag().valueForm() + (isMetres() ? " in the map's own coordinates" : ": column, then row"));
        }
        return cellAt(x, y);
    }

    /** Returns the cell at a position. */
    public Point cellAt(double x, double y) {
        if (worldMap == null) {
            if (x != Math.rint(x) || y != Math.rint(y)) {
                throw new RefusedException(Message.of(
                        "The point " + write(x, y) + " is no cell; give whole numbers, or ",
                        Option.METRES,
                        " for the coordinates of a ROS map or a raster."));
            }
            if (Math.max(Math.abs(x), Math.abs(y)) > Integer.MAX_VALUE) {
                throw new RefusedException("The point " + write(x, y) + " is off the map; give one on it.");
            }
            return new Point((int) x, (int) y);
        }
        Point cell = worldMap.frame().orElseThrow().cellAt(x, y);
        if (!worldMap.contains(cell.x(), cell.y())) {
            throw new RefusedException(Message.of(
                    "The point " + write(x, y) + " is off the map, whose corner cells are at "
                            + write(new Point(0, worldMap.height() - 1)) + " and "
                            + write(new Point(worldMap.width() - 1, 0))
                            + "; with ",
                    Option.METRES,
                    ", points are X,Y in the map's own coordinates."));
        }
        return cell;
    }

    /** Returns a link whose cost is given in these units. */
    public Link link(Point from, Point to, double cost) {
        return new Link(from, to, cost / resolution());
    }

    /** Returns a length in cells. */
    double toCells(double length) {
        if (worldMap == null) {
            return length;
        }
        // Radii include their bound, so 0.15 m at 0.05 m a cell must be 3 cells and not 2.9999999999999996.
        double cells = length / resolution();
        return Math.abs(cells - Math.rint(cells)) < 1e-9 ? Math.rint(cells) : cells;
    }

    /** Returns a length or cost that is in cells in these units. */
    double fromCells(double cells) {
        return cells * resolution();
    }

    /** Writes a length or cost that is in cells, without its unit. */
    public String write(double cells) {
        return NumberText.brief(fromCells(cells));
    }

    /** Writes a cell as the user would type it. */
    public String write(Point cell) {
        if (worldMap == null) {
            return cell.toString();
        }
        WorldFrame frame = worldMap.frame().orElseThrow();
        return write(Math.rint(frame.worldX(cell) * 1e6) / 1e6, Math.rint(frame.worldY(cell) * 1e6) / 1e6);
    }

    private static String write(double x, double y) {
        return NumberText.brief(x) + "," + NumberText.brief(y);
    }

    private double resolution() {
        return worldMap == null ? 1 : worldMap.frame().orElseThrow().resolution();
    }
}
