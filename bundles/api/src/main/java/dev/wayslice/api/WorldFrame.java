package dev.wayslice.api;

/**
 * Where a map lies in the world: the origin is the map's bottom left corner, and y is up. Lengths are in metres, as ROS
 * has them, unless the {@linkplain #coordinateSystem() coordinate system} has another unit. Immutable.
 */
public final class WorldFrame {
    private final double resolution;
    private final double originX;
    private final double originY;
    private final double yaw;
    private final double cos;
    private final double sin;
    private final int rows;
    private final CoordinateSystem system;

    private WorldFrame(
            double resolution, double originX, double originY, double yaw, int rows, CoordinateSystem system) {
        this.resolution = resolution;
        this.originX = originX;
        this.originY = originY;
        this.cos = Math.cos(yaw);
        this.sin = Math.sin(yaw);
        this.yaw = yaw;
        this.rows = rows;
        this.system = system;
    }

    /**
     * Returns the frame of a map.
     *
     * @param resolution the side of a cell in metres
     * @param originX the world x of the bottom left corner
     * @param originY the world y of the bottom left corner
     * @param yaw how far the map is turned anticlockwise, in radians
     * @param rows the map's height in cells
     */
    public static WorldFrame of(double resolution, double originX, double originY, double yaw, int rows) {
        if (!(resolution > 0) || !Double.isFinite(resolution + originX + originY + yaw)) {
            throw new RefusedException("A world frame needs a resolution above 0 and a finite origin and yaw.");
        }
        return new WorldFrame(resolution, originX, originY, yaw, rows, CoordinateSystem.inUnitsOf(1));
    }

    /** Returns a copy whose numbers, unchanged, are those of another coordinate system. */
    public WorldFrame withCoordinateSystem(CoordinateSystem system) {
        return new WorldFrame(resolution, originX, originY, yaw, rows, system);
    }

    /** Returns what its coordinates mean. */
    public CoordinateSystem coordinateSystem() {
        return system;
    }

    /** Returns the word to write after a length: {@code m}, {@code km}, {@code ft}, or else {@code units}. */
    public String unit() {
        double metres = system.metresPerUnit().orElse(0);
        if (metres == 1 || metres == 1000) {
            return metres == 1 ? "m" : "km";
        }
        // The international foot, and the US survey foot that is two parts in a million longer.
        return Math.abs(metres - 0.3048) < 1e-5 ? "ft" : "units";
    }

    /** Returns the world x of the bottom left corner. */
    public double originX() {
        return originX;
    }

    /** Returns the world y of the bottom left corner. */
    public double originY() {
        return originY;
    }

    /** Returns how far the map is turned anticlockwise, in radians. */
    public double yaw() {
        return yaw;
    }

    /** Returns the side of a cell in the {@link #unit()}. */
    public double resolution() {
        return resolution;
    }

    /** Returns the world x of a cell's centre. */
    public double worldX(Point cell) {
        return originX + resolution * (cos * (cell.x() + 0.5) - sin * (rows - cell.y() - 0.5));
    }

    /** Returns the world y of a cell's centre. */
    public double worldY(Point cell) {
        return originY + resolution * (sin * (cell.x() + 0.5) + cos * (rows - cell.y() - 0.5));
    }

    /** Returns the cell that holds a world position; it may lie off the map. */
    public Point cellAt(double worldX, double worldY) {
        double east = (worldX - originX) / resolution;
        double north = (worldY - originY) / resolution;
        // A position typed on a cell's edge belongs to the next cell, though 0.15 / 0.05 falls just short of 3.
        double column = Math.floor(cos * east + sin * north + 1e-9);
        double rowFromBottom = Math.floor(cos * north - sin * east + 1e-9);
        return new Point((int) column, (int) (rows - 1 - rowFromBottom));
    }
}
