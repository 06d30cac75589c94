package dev.wayslice.drawing;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Route;
import dev.wayslice.api.Slices;

/** A shape that is drawn into, at one bit for each cell or pixel. Whatever falls outside it is dropped. */
public final class BitmapShape implements Shape, Route.CellVisitor {
    private final int width;
    private final int height;
    private final int rowWords;
    private final long[] bits;
    private int visits;

    public BitmapShape(int width, int height) {
        this.width = width;
        this.height = height;
        rowWords = (width + 63) >>> 6;
        bits = new long[rowWords * height];
    }

    /** Returns the cells of a route. */
    public static BitmapShape cellsOf(Grid grid, Route route) {
        BitmapShape cells = new BitmapShape(grid.width(), grid.height());
        route.forEachCell(cells);
        return cells;
    }

    /** Returns the floor that a square of some side passes over as it follows a route. */
    public static BitmapShape sweptBy(Grid grid, Route route, int side) {
        BitmapShape swept = new BitmapShape(grid.width(), grid.height());
        swept.stroke(route, 1, side);
        swept.removeWalls(grid);
        return swept;
    }

    /** Returns the corner cells, each drawn as a square of some side. */
    public static BitmapShape cornersOf(Grid grid, Slices slices, int side) {
        BitmapShape corners = new BitmapShape(grid.width(), grid.height());
        for (int y = 0; y < grid.height(); y++) {
            DrawingInterrupts.check();
            for (int x = 0; x < grid.width(); x++) {
                if (slices.isCorner(x, y)) {
                    corners.line(x, y, x, y, side);
                }
            }
        }
        return corners;
    }

    @Override
    public boolean copyRow(int y, long[] words) {
        System.arraycopy(bits, y * rowWords, words, 0, rowWords);
        return true;
    }

    @Override
    public void visit(int x, int y) {
        if (++visits % 4096 == 0) {
            DrawingInterrupts.check();
        }
        bits[y * rowWords + (x >>> 6)] |= 1L << x;
    }

    /** Fills a rectangle, its edges included. */
    public void fill(int left, int top, int right, int bottom) {
        int first = Math.max(left, 0);
        int last = Math.min(right, width - 1);
        for (int y = Math.max(top, 0); first <= last && y <= Math.min(bottom, height - 1); y++) {
            Shape.fill(bits, y * rowWords, first, last);
        }
    }

    /** Draws a line with a square brush. One of even side reaches further right and down. */
    public void line(int fromX, int fromY, int toX, int toY, int brush) {
        int before = (brush - 1) / 2;
        int after = brush / 2;
        if (fromX == toX || fromY == toY) {
            fill(
                    Math.min(fromX, toX) - before,
                    Math.min(fromY, toY) - before,
                    Math.max(fromX, toX) + after,
                    Math.max(fromY, toY) + after);
            return;
        }
        int steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
        for (int step = 0; step <= steps; step++) {
            int x = fromX + (int) Math.round((double) (toX - fromX) * step / steps);
            int y = fromY + (int) Math.round((double) (toY - fromY) * step / steps);
            fill(x - before, y - before, x + after, y + after);
        }
    }

    /** Draws a route through the centres of cells that are some pixels wide. */
    public void stroke(Route route, int scale, int brush) {
        int centre = (scale - 1) / 2;
        for (int i = 0; i < route.size(); i++) {
            DrawingInterrupts.check();
            int from = route.isJump(i) ? i : Math.max(0, i - 1);
            line(
                    route.x(from) * scale + centre,
                    route.y(from) * scale + centre,
                    route.x(i) * scale + centre,
                    route.y(i) * scale + centre,
                    brush);
        }
    }

    /** Grows by one cell over a map's floor. Growing so never crosses a wall, however thin. */
    public void growOverFloor(Grid grid) {
        long[] above = new long[rowWords];
        long[] row = new long[rowWords];
        long[] walls = new long[rowWords];
        for (int y = 0; y < height; y++) {
            DrawingInterrupts.check();
            copyRow(y, row);
            grid.copyWalls(y, walls, 0);
            for (int word = 0; word < rowWords; word++) {
                long grown = row[word] << 1 | row[word] >>> 1 | above[word];
                grown |= word > 0 ? row[word - 1] >>> 63 : 0;
                grown |= word + 1 < rowWords ? row[word + 1] << 63 : 0;
                grown |= y + 1 < height ? bits[(y + 1) * rowWords + word] : 0;
                bits[y * rowWords + word] |= grown & ~walls[word];
            }
            bits[(y + 1) * rowWords - 1] &= -1L >>> -width;
            System.arraycopy(row, 0, above, 0, rowWords);
        }
    }

    private void removeWalls(Grid grid) {
        long[] walls = new long[rowWords];
        for (int y = 0; y < height; y++) {
            grid.copyWalls(y, walls, 0);
            for (int word = 0; word < rowWords; word++) {
                bits[y * rowWords + word] &= ~walls[word];
            }
        }
    }
}
