package dev.wayslice.grid;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import dev.wayslice.api.plugin.Workload;

/**
 * The connected parts of a map's floor, found by joining the runs of floor in neighbouring rows. No route leads from one
 * region to another. With four or eight moves one leads between any two cells of a region; with other sets it may not.
 */
public final class Regions implements Connectivity {
    private final int rowWords;

    /** A bit for the first cell of each run. This and the next two are empty on a map of one region. */
    private final long[] runStarts;

    /** For each word of {@link #runStarts}, the number of runs before it. */
    private final int[] runsBefore;

    private final int[] regionOfRun;
    private final int[] cellsOfRegion;

    public Regions(Grid grid, Rules rules, Workload workload) {
        BitGrid walls = BitGrid.of(grid);
        rowWords = grid.rowWords();
        long[] starts = new long[rowWords * grid.height()];
        int[] before = new int[starts.length];
        int runs = 0;
        for (int at = 0; at < starts.length; at++) {
            int x = at % rowWords * 64;
            starts[at] = ~walls.window(x, at / rowWords) & walls.window(x - 1, at / rowWords);
            before[at] = runs;
            runs += Long.bitCount(starts[at]);
        }
        int[] parents = new int[runs];
        // Only a step between two walls joins cells that straight steps do not join anyway.
        int slip = rules.cornerCutting() == CornerCutting.ALWAYS && !rules.isFourMoves() ? 1 : 0;
        for (int y = 0; y < grid.height(); y++) {
            workload.checkpoint();
            joinRow(walls, y, before[y * rowWords], y > 0 ? before[(y - 1) * rowWords] : 0, slip, parents);
        }
        // A parent precedes its child, so one pass can turn parents into region numbers in place.
        int regions = 0;
        for (int run = 0; run < runs; run++) {
            parents[run] = parents[run] == run ? regions++ : parents[parents[run]];
        }
        boolean several = regions > 1;
        runStarts = several ? starts : new long[0];
        runsBefore = several ? before : new int[0];
        regionOfRun = several ? parents : new int[0];
        cellsOfRegion = new int[regions];
        for (int y = 0, run = 0; several && y < grid.height(); y++) {
            workload.checkpoint();
            for (int x = walls.nextFloor(0, y); x < grid.width(); ) {
                int end = walls.nextWall(x, y);
                cellsOfRegion[parents[run++]] += end - x;
                x = walls.nextFloor(end, y);
            }
        }
    }

    private static void joinRow(BitGrid walls, int y, int firstRun, int firstRunAbove, int slip, int[] parents) {
        int above = firstRunAbove;
        int aboveStart = walls.nextFloor(0, y - 1);
        int run = firstRun;
        for (int start = walls.nextFloor(0, y); start < walls.width(); run++) {
            int end = walls.nextWall(start, y);
            parents[run] = run;
            while (aboveStart < Math.min(end + slip, walls.width())) {
                int aboveEnd = walls.nextWall(aboveStart, y - 1);
                if (aboveEnd + slip > start) {
                    int one = root(parents, run);
                    int other = root(parents, above);
                    parents[Math.max(one, other)] = Math.min(one, other);
                }
                if (aboveEnd > end) {
                    break;
                }
                aboveStart = walls.nextFloor(aboveEnd, y - 1);
                above++;
            }
            start = walls.nextFloor(end, y);
        }
    }

    private static int root(int[] parents, int run) {
        int at = run;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Returns the region of a floor cell. */
    public int of(int x, int y) {
        if (regionOfRun.length == 0) {
            return 0;
        }
        int at = y * rowWords + (x >>> 6);
        return regionOfRun[runsBefore[at] + Long.bitCount(runStarts[at] & -1L >>> ~x) - 1];
    }

    @Override
    public boolean joins(Point one, Point other) {
        return of(one.x(), one.y()) == of(other.x(), other.y());
    }

    @Override
    public boolean isSmaller(Point one, Point other) {
        return cellsAround(one) < cellsAround(other);
    }

    @Override
    public int cellsAround(Point cell) {
        return cellsOfRegion[of(cell.x(), cell.y())];
    }

    public long bytes() {
        return 12L * runStarts.length + 4L * regionOfRun.length + 4L * cellsOfRegion.length;
    }
}
