package dev.wayslice.engine.geometry;

import dev.wayslice.api.Grid;
import dev.wayslice.api.plugin.Workload;

/**
 * How many king's moves each cell is from a wall or the map's edge. By that measure the middle lines of straight
 * corridors meet at right angles, as a person draws them. Cells are numbered with a border of two all round.
 */
final class WallDistances {
    private static final int BORDER = 2;

    final int stride;

    /** At most half the shorter side of a map, which fits. */
    private final char[] depths;

    WallDistances(Grid grid, Workload workload) {
        stride = grid.width() + 2 * BORDER;
        depths = new char[stride * (grid.height() + 2 * BORDER)];
        for (int y = 0; y < grid.height(); y++) {
            workload.checkpoint();
            for (int x = 0; x < grid.width(); x++) {
                if (!grid.isWall(x, y)) {
                    depths[cell(x, y)] = (char) (1 + leastBehind(cell(x, y), 1));
                }
            }
        }
        for (int y = grid.height() - 1; y >= 0; y--) {
            workload.checkpoint();
            for (int cell = cell(grid.width() - 1, y); cell >= cell(0, y); cell--) {
                depths[cell] = (char) Math.min(depths[cell], 1 + leastBehind(cell, -1));
            }
        }
    }

    /** Returns the least depth of the four neighbours that a scan in one direction has already passed. */
    private int leastBehind(int cell, int scan) {
        int behind = cell - scan * stride;
        return Math.min(
                Math.min(depths[cell - scan], depths[behind]), Math.min(depths[behind - 1], depths[behind + 1]));
    }

    int cells() {
        return depths.length;
    }

    int cell(int x, int y) {
        return (y + BORDER) * stride + x + BORDER;
    }

    int x(int cell) {
        return cell % stride - BORDER;
    }

    int y(int cell) {
        return cell / stride - BORDER;
    }

    /** Returns 0 for a wall. */
    int of(int cell) {
        return depths[cell];
    }

    /** Returns whether a floor cell is on a corridor's middle line, which runs straight on past a side turning. */
    boolean isMiddle(int cell) {
        return isRidge(cell) || bridges(cell, 1) || bridges(cell, stride);
    }

    private boolean bridges(int cell, int step) {
        return leadsToRidge(cell, step) && leadsToRidge(cell, -step);
    }

    /** A side turning flattens one cell of the ridge, or two where the corridors are of even width. */
    private boolean leadsToRidge(int cell, int step) {
        return depths[cell + step] > 0
                && (isRidge(cell + step) || (depths[cell + 2 * step] > 0 && isRidge(cell + 2 * step)));
    }

    /** Returns whether a cell is deeper than those either side of it; of two equals, the upper or left one is. */
    private boolean isRidge(int cell) {
        return isPeak(cell, 1) || isPeak(cell, stride);
    }

    private boolean isPeak(int cell, int step) {
        int depth = depths[cell];
        int next = depths[cell + step];
        return depths[cell - step] < depth && (next < depth || (next == depth && depths[cell + 2 * step] < depth));
    }
}
