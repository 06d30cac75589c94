package dev.wayslice.cornergraph;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.BitGrid;
import dev.wayslice.grid.Ints;
import dev.wayslice.grid.prepared.Preparer;

/**
 * The corners of a cut map, numbered row by row, and the links between them, found on demand. Immutable, but for
 * those of {@link ChangingCorners}.
 *
 * <p>Two cells are linked if every shortest route between them over open ground is legal and meets no other corner.
 * Links are therefore symmetric, and some shortest route between any two cells is a chain of them, or else {@linkplain
 * #reachesDirectly direct}. For the default rules this is the subgoal graph of Uras, Koenig and Hernández (2013).
 */
public final class Corners {
    /** Cuts a map and finds its corners, once for all strategies. */
    public static final Preparer<Corners> PREPARER = new Preparer<>() {
        @Override
        public Corners build(Workload workload) {
            return new Corners(Cut.of(workload), new MoveRules(workload.rules()));
        }

        @Override
        public long bytes(Corners prepared) {
            return prepared.bytes();
        }
    };

    private static final int UNLIMITED = Integer.MAX_VALUE;

    private final Cut cut;
    private final MoveRules moves;
    private final Cut rimmed;
    private final Axis columns;
    private final Axis rows;
    private final BitGrid walls;
    private final ScanStops stops;

    public Corners(Cut cut, MoveRules moves) {
        this.cut = cut;
        this.moves = moves;
        rimmed = cut.withRims();
        columns = rimmed.columns();
        rows = rimmed.rows();
        walls = rimmed.matrix();
        stops = new ScanStops(rimmed, moves.cutting());
    }

    public Cut cut() {
        return cut;
    }

    public MoveRules moves() {
        return moves;
    }

    ScanStops stops() {
        return stops;
    }

    public int count() {
        return stops.cornerCount();
    }

    /** Returns whether a cell of the map is a corner. */
    public boolean contains(int x, int y) {
        return stops.isStop(x, y) && !rimmed.isWall(x, y);
    }

    /** Returns the number of a cell that is a corner. */
    public int numberOf(int x, int y) {
        return stops.cornersBefore(x, y);
    }

    /** Adds the columns of a row's corners to a list, in order. */
    public void listRow(int y, Ints found) {
        stops.listRow(y, found);
    }

    /** Returns whether no two by two cells are all floor within at least a radius, below 32, of a cell. */
    public boolean isAmongCorridors(int x, int y, int radius) {
        int left = columns.sliceOf(x) - radius;
        int middle = rows.sliceOf(y);
        long squares = 0;
        for (int row = Math.max(0, middle - radius); row < Math.min(walls.height(), middle + radius); row++) {
            long floor = ~(walls.window(left, row) | walls.window(left, row + 1));
            squares |= floor & floor >>> 1;
        }
        return squares << (Long.SIZE - 2 * radius) == 0;
    }

    /** Returns the distance from a floor cell to the next corner or wall in a straight direction. */
    public int ahead(int x, int y, int dx, int dy) {
        return dy == 0 ? stops.alongRow(x, y, dx, UNLIMITED) : stops.alongColumn(x, y, dy, UNLIMITED);
    }

    /** Adds the column and the row of each corner that a floor cell links to by the given {@link MoveRules} alone. */
    public void link(int x, int y, int allowed, Ints found) {
        int open = allowed & moves.legal(rimmed.floorAround(x, y));
        int north = (open & MoveRules.NORTH) == 0 ? 0 : linkAlongColumn(x, y, -1, UNLIMITED, found);
        int south = (open & MoveRules.SOUTH) == 0 ? 0 : linkAlongColumn(x, y, 1, UNLIMITED, found);
        for (int dx = -1; dx <= 1; dx += 2) {
            int across = (open & MoveRules.toward(dx, 0)) == 0 ? 0 : linkAlongRow(x, y, dx, UNLIMITED, found);
            if (moves.isFour()) {
                sweepRow(x, y, dx, across, north, south, found);
            }
            if ((open & MoveRules.toward(dx, -1)) != 0) {
                sweepDiagonal(x, y, dx, -1, across, north, found);
            }
            if ((open & MoveRules.toward(dx, 1)) != 0) {
                sweepDiagonal(x, y, dx, 1, across, south, found);
            }
        }
    }

    /** Walks along a row and looks up and down from each slice, never as far as an earlier look was stopped. */
    private void sweepRow(int fromX, int y, int dx, int across, int north, int south, Ints found) {
        int up = north;
        int down = south;
        int x = fromX + dx * columns.toNextSlice(fromX, dx);
        for (; Math.abs(x - fromX) < across && Math.max(up, down) > 1; x += dx * columns.toNextSlice(x, dx)) {
            up = up > 1 ? linkAlongColumn(x, y, -1, up, found) : up;
            down = down > 1 ? linkAlongColumn(x, y, 1, down, found) : down;
        }
    }

    /** Walks a diagonal and looks along both axes from each slice, never as far as an earlier look was stopped. */
    private void sweepDiagonal(int fromX, int fromY, int dx, int dy, int across, int upright, Ints found) {
        int x = fromX;
        int y = fromY;
        int reachX = across;
        int reachY = upright;
        do {
            int steps = Math.min(columns.toNextSlice(x, dx), rows.toNextSlice(y, dy));
            x += dx * steps;
            y += dy * steps;
            if (stops.isStop(x, y)) {
                found.add(x);
                found.add(y);
                return;
            }
            reachX = reachX > 1 ? linkAlongRow(x, y, dx, reachX, found) : reachX;
            reachY = reachY > 1 ? linkAlongColumn(x, y, dy, reachY, found) : reachY;
        } while (allowsDiagonal(x, y, dx, dy));
    }

    private boolean allowsDiagonal(int x, int y, int dx, int dy) {
        int column = columns.sliceOf(x);
        int row = rows.sliceOf(y);
        return !walls.isWall(column + dx, row + dy)
                && moves.cutting().allows(walls.isWall(column + dx, row), walls.isWall(column, row + dy));
    }

    private int linkAlongRow(int x, int y, int dx, int reach, Ints found) {
        int distance = stops.alongRow(x, y, dx, reach);
        if (distance < reach && !rimmed.isWall(x + dx * distance, y)) {
            found.add(x + dx * distance);
            found.add(y);
        }
        return distance;
    }

    private int linkAlongColumn(int x, int y, int dy, int reach, Ints found) {
        int distance = stops.alongColumn(x, y, dy, reach);
        if (distance < reach && !rimmed.isWall(x, y + dy * distance)) {
            found.add(x);
            found.add(y + dy * distance);
        }
        return distance;
    }

    /** Returns whether the legs that {@link MoveRules#fillIn} gives, from one floor cell to another, are legal. */
    public boolean reachesDirectly(int fromX, int fromY, int toX, int toY) {
        if (moves.isFour()) {
            return isClear(fromX, fromY, toX, fromY) && isClear(toX, fromY, toX, toY);
        }
        int dx = Integer.signum(toX - fromX);
        int dy = Integer.signum(toY - fromY);
        int x = fromX;
        int y = fromY;
        while (x != toX && y != toY) {
            if (!allowsDiagonal(x, y, dx, dy)) {
                return false;
            }
            int left = Math.min(Math.abs(toX - x), Math.abs(toY - y));
            int steps = Math.min(left, Math.min(columns.toNextSlice(x, dx), rows.toNextSlice(y, dy)));
            x += dx * steps;
            y += dy * steps;
        }
        return isClear(x, y, toX, toY);
    }

    private boolean isClear(int fromX, int fromY, int toX, int toY) {
        int dx = Integer.signum(toX - fromX);
        int dy = Integer.signum(toY - fromY);
        int length = Math.abs(toX - fromX) + Math.abs(toY - fromY);
        for (int gone = 0; gone < length; ) {
            gone = Math.min(length, gone + ahead(fromX + dx * gone, fromY + dy * gone, dx, dy));
            if (rimmed.isWall(fromX + dx * gone, fromY + dy * gone)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the memory held, the cut's included. */
    public long bytes() {
        boolean shared = walls.width() == cut.matrix().width()
                && walls.height() == cut.matrix().height();
        return cut.bytes() + (shared ? 0 : rimmed.bytes()) + stops.bytes();
    }
}
