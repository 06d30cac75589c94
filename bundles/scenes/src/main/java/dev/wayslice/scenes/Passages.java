package dev.wayslice.scenes;

import dev.wayslice.api.RefusedException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;

/** Records which neighbours in a lattice of rooms are joined. It takes one byte to a room, and no stack. */
final class Passages {
    // A room's byte: two bits for the direction in which it was entered, then these flags.
    private static final int VISITED = 4;
    private static final int OPEN_EAST = 8;
    private static final int OPEN_SOUTH = 16;

    private static final int EAST = 0;
    private static final int SOUTH = 1;
    private static final int WEST = 2;
    private static final int NORTH = 3;

    private final int columns;
    private final int rows;
    private final int stride;
    private final int[] steps;

    /** The rooms, inside a rim of visited ones that saves testing for the edge. */
    private final byte[] rooms;

    private Passages(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        this.stride = columns + 1;
        this.steps = new int[] {1, stride, -1, -stride};
        this.rooms = new byte[stride * (rows + 2)];
        Arrays.fill(rooms, (byte) VISITED);
        for (int row = 0; row < rows; row++) {
            Arrays.fill(rooms, index(0, row), index(columns, row), (byte) 0);
        }
    }

    /** Joins all rooms by one route between any two, then opens more walls, each of which makes a loop. */
    static Passages carve(int columns, int rows, int loops, SplittableRandom random) {
        long most = mostLoops(columns, rows);
        if (loops > most) {
            throw new RefusedException("A map of this size has room for " + most + " loops, not " + loops
                    + "; give fewer, or a larger size.");
        }
        Passages passages = new Passages(columns, rows);
        passages.wander(random);
        passages.addLoops(loops, random);
        return passages;
    }

    /** Returns how many inner walls a spanning tree leaves standing. */
    static long mostLoops(int columns, int rows) {
        return (columns - 1L) * (rows - 1);
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** A randomised depth-first search, which gives long, winding corridors. */
    private void wander(SplittableRandom random) {
        int root = index(random.nextInt(columns), random.nextInt(rows));
        int at = root;
        rooms[at] = VISITED;
        for (int moves = 0; ; moves++) {
            if ((moves & 0xffff) == 0) {
                stopIfInterrupted();
            }
            int choices = isNew(at + 1) << EAST
                    | isNew(at + stride) << SOUTH
                    | isNew(at - 1) << WEST
                    | isNew(at - stride) << NORTH;
            if (choices != 0) {
                at = enter(at, pick(choices, random));
            } else if (at == root) {
                return;
            } else {
                at -= steps[rooms[at] & 3];
            }
        }
    }

    private int isNew(int room) {
        return (rooms[room] & VISITED) == 0 ? 1 : 0;
    }

    /** Returns the place of one of the set bits. */
    private static int pick(int choices, SplittableRandom random) {
        int left = choices;
        for (int skip = random.nextInt(Integer.bitCount(choices)); skip > 0; skip--) {
            left &= left - 1;
        }
        return Integer.numberOfTrailingZeros(left);
    }

    private int enter(int from, int direction) {
        int to = from + steps[direction];
        rooms[to] = (byte) (VISITED | direction);
        open(Math.min(from, to), OPEN_EAST << (direction & 1));
        return to;
    }

    private void open(int room, int side) {
        rooms[room] = (byte) (rooms[room] | side);
    }

    /** Selection sampling: one pass opens exactly so many of the standing walls, each as likely as any other. */
    private void addLoops(int loops, SplittableRandom random) {
        long standing = mostLoops(columns, rows);
        int wanted = loops;
        for (int row = 0; row < rows && wanted > 0; row++) {
            stopIfInterrupted();
            for (int column = 0; column < columns; column++) {
                if (column + 1 < columns && !opensEast(column, row) && random.nextLong(standing--) < wanted) {
                    open(index(column, row), OPEN_EAST);
                    wanted--;
                }
                if (row + 1 < rows && !opensSouth(column, row) && random.nextLong(standing--) < wanted) {
                    open(index(column, row), OPEN_SOUTH);
                    wanted--;
                }
            }
        }
    }

    boolean opensEast(int column, int row) {
        return (rooms[index(column, row)] & OPEN_EAST) != 0;
    }

    boolean opensSouth(int column, int row) {
        return (rooms[index(column, row)] & OPEN_SOUTH) != 0;
    }

    private int index(int column, int row) {
        return (row + 1) * stride + column;
    }
}
