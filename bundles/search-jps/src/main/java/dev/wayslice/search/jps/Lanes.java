package dev.wayslice.search.jps;

import dev.wayslice.api.Point;
import dev.wayslice.grid.BitGrid;
import java.util.Arrays;
import java.util.List;

/**
 * The rows of a map, or its columns, scanned 64 cells at a time for jump points: the cells beside which a wall has just
 * ended. A position runs along a lane, and a step is 1 or -1.
 */
final class Lanes {
    private final BitGrid walls;
    private final boolean transposed;
    private final Successors successors;

    /** Sorted by lane and then by position. */
    private final long[] goals;

    /** For the last sweep that jumped backwards, and forwards, the position of the farthest first wall. */
    private final int[] farthestWalls = new int[2];

    Lanes(BitGrid walls, boolean transposed, Successors successors, List<Point> points) {
        this.walls = walls;
        this.transposed = transposed;
        this.successors = successors;
        goals = new long[points.size()];
        for (int i = 0; i < goals.length; i++) {
            Point goal = points.get(i);
            goals[i] = transposed ? key(goal.x(), goal.y()) : key(goal.y(), goal.x());
        }
        Arrays.sort(goals);
    }

    /**
     * Sweeps from a floor cell for as long as it can, jumps from each cell that it enters, and offers what it
     * finds. Each step crosses one lane and drifts 0 or 1 cells the way of the jumps. The first step must be legal.
     *
     * <p>A lane can hold a jump point only if a neighbour's first wall ends before its own begins. So each lane is
     * measured once, and few need the scan that reads three at a time.
     *
     * @return the number of steps
     */
    int sweep(int firstLane, int firstFrom, int across, int step, int drift) {
        int lane = firstLane;
        int from = firstFrom;
        long drifted = span(drift, drift);
        long here = firstWall(lane, from, step);
        long next = firstWall(lane + across, from, step);
        int farthest = (from * step) + begin(here);
        do {
            lane += across;
            from += drift * step;
            long behind = here - drifted;
            here = next - drifted;
            farthest = Math.max(farthest, (from * step) + begin(here));
            next = firstWall(lane + across, from, step);
            if (Math.min(end(behind), end(next)) < begin(here)) {
                jump(lane, from + Math.min(begin(behind), begin(next)) * step, step);
            }
        } while (Math.min(begin(here), begin(next)) > drift);
        farthestWalls[(step + 1) / 2] = farthest * step;
        return Math.abs(lane - firstLane);
    }

    /** Returns the farthest position at which a jump meets a wall, from a cell or from the sweep just made from it. */
    int farthest(int lane, int from, int step, boolean swept) {
        return swept ? farthestWalls[(step + 1) / 2] : from + (step * begin(firstWall(lane, from, step)));
    }

    /** Offers the goals that a jump reaches from a cell of a sweep, its first included. */
    void offerGoals(int lane, int from, int across, int step, int drift, int steps) {
        int lastLane = lane + steps * across;
        int high = Math.max(lane, lastLane);
        for (int i = firstGoalFrom(Math.min(lane, lastLane)); i < goals.length && laneOf(goals[i]) <= high; i++) {
            int goalLane = laneOf(goals[i]);
            int swept = from + Math.abs(goalLane - lane) * drift * step;
            int distance = ((int) goals[i] - swept) * step;
            if (distance >= 0 && distance < begin(firstWall(goalLane, swept, step))) {
                offer(goalLane, (int) goals[i], Quarters.ALL);
            }
        }
    }

    /**
     * Returns the distances from a position to where the first wall begins and ends, as a {@link #span}. A wall that
     * runs on into the next word is taken to end there, which costs at most a needless jump.
     */
    private long firstWall(int lane, int from, int step) {
        return step > 0 ? firstWallForwards(lane, from) : firstWallBackwards(lane, from);
    }

    private long firstWallForwards(int lane, int from) {
        int index = from >> 6;
        long word = walls.word(index, lane) & -1L << from;
        while (word == 0) {
            word = walls.word(++index, lane);
        }
        int offset = 64 * index - from;
        return span(offset + Long.numberOfTrailingZeros(word), offset + Long.numberOfTrailingZeros(~(word | word - 1)));
    }

    private long firstWallBackwards(int lane, int from) {
        int index = from >> 6;
        long word = walls.word(index, lane) & -1L >>> ~from;
        while (word == 0) {
            word = walls.word(--index, lane);
        }
        int clear = Long.numberOfLeadingZeros(word);
        int begin = from - 64 * index - 63 + clear;
        return span(begin, begin + Long.numberOfLeadingZeros(~(word << clear)));
    }

    private static long span(int begin, int end) {
        return (long) end << Integer.SIZE | begin;
    }

    private static int begin(long span) {
        return (int) span;
    }

    private static int end(long span) {
        return (int) (span >>> Integer.SIZE);
    }

    /** Offers the next jump point past a floor cell, unless a wall comes first. */
    void jump(int lane, int from, int step) {
        if (step > 0) {
            jumpForwards(lane, from);
        } else {
            jumpBackwards(lane, from);
        }
    }

    private void jumpForwards(int lane, int from) {
        long unseen = -2L << from;
        long carriedBefore = 0;
        long carriedAfter = 0;
        for (int index = from >> 6; ; index++) {
            long before = walls.word(index, lane - 1);
            long after = walls.word(index, lane + 1);
            long opensBefore = (before << 1 | carriedBefore) & ~before;
            long opensAfter = (after << 1 | carriedAfter) & ~after;
            long ahead = walls.word(index, lane);
            long stops = (ahead | opensBefore | opensAfter) & unseen;
            if (stops != 0) {
                int bit = Long.numberOfTrailingZeros(stops);
                if ((ahead >>> bit & 1) == 0) {
                    offer(lane, 64 * index + bit, quarters(1, opensBefore >>> bit & 1, opensAfter >>> bit & 1));
                }
                return;
            }
            unseen = -1L;
            carriedBefore = before >>> 63;
            carriedAfter = after >>> 63;
        }
    }

    private void jumpBackwards(int lane, int from) {
        long unseen = ~(-1L << from);
        long carriedBefore = 0;
        long carriedAfter = 0;
        for (int index = from >> 6; ; index--) {
            long before = walls.word(index, lane - 1);
            long after = walls.word(index, lane + 1);
            long opensBefore = (before >>> 1 | carriedBefore) & ~before;
            long opensAfter = (after >>> 1 | carriedAfter) & ~after;
            long ahead = walls.word(index, lane);
            long stops = (ahead | opensBefore | opensAfter) & unseen;
            if (stops != 0) {
                int bit = 63 - Long.numberOfLeadingZeros(stops);
                if ((ahead >>> bit & 1) == 0) {
                    offer(lane, 64 * index + bit, quarters(-1, opensBefore >>> bit & 1, opensAfter >>> bit & 1));
                }
                return;
            }
            unseen = -1L;
            carriedBefore = before << 63;
            carriedAfter = after << 63;
        }
    }

    /** Returns the quarters that lie ahead of a jump, on each side where a wall has ended. */
    private int quarters(int step, long opensBefore, long opensAfter) {
        int before = transposed ? Quarters.of(-1, step) : Quarters.of(step, -1);
        int after = transposed ? Quarters.of(1, step) : Quarters.of(step, 1);
        return (int) (opensBefore * before | opensAfter * after);
    }

    private int firstGoalFrom(int lane) {
        if (goals.length == 1) {
            return laneOf(goals[0]) < lane ? 1 : 0;
        }
        return ~Arrays.binarySearch(goals, key(lane, -1));
    }

    private static long key(int lane, int position) {
        return ((long) lane << Integer.SIZE) + position;
    }

    private static int laneOf(long key) {
        return (int) (key >>> Integer.SIZE);
    }

    private void offer(int lane, int position, int quarters) {
        successors.offer(transposed ? lane : position, transposed ? position : lane, quarters);
    }
}
