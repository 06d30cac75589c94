package dev.wayslice.scenes;

import java.util.SplittableRandom;

/** The rooms along one side of a map, with a wall before each and after the last. */
final class RoomSpans {
    /** Each room's first cell, and then the map's length. */
    private final int[] starts;

    private final int wall;

    private RoomSpans(int[] starts, int wall) {
        this.starts = starts;
        this.wall = wall;
    }

    /** Returns rooms of one size, as many as come nearest to filling a length; of two counts, the lower. */
    static RoomSpans even(int length, int size, int wall) {
        int pitch = size + wall;
        int[] starts = new int[(length - wall + (pitch - 1) / 2) / pitch + 1];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = wall + i * pitch;
        }
        return new RoomSpans(starts, wall);
    }

    /** Returns how many rooms of at least a mean size fit in a length, between thin walls. */
    static int count(int length, int meanSize) {
        return Math.max(1, (length - 1) / (meanSize + 1));
    }

    /** Returns rooms between thin walls that fill a length exactly, none below half the mean size. */
    static RoomSpans uneven(int length, int meanSize, SplittableRandom random) {
        int count = count(length, meanSize);
        int[] starts = new int[count + 1];
        for (int i = 0; i <= count; i++) {
            int shift = i == 0 || i == count ? 0 : random.nextInt(-(meanSize / 4), meanSize / 4 + 1);
            starts[i] = 1 + (int) (i * (length - 1L) / count) + shift;
        }
        return new RoomSpans(starts, 1);
    }

    int count() {
        return starts.length - 1;
    }

    int length() {
        return starts[count()];
    }

    int first(int room) {
        return starts[room];
    }

    int last(int room) {
        return starts[room + 1] - wall - 1;
    }

    /** Returns where a door in a room's side starts. One as wide as the room has only one place. */
    int doorStart(int room, int door, SplittableRandom random) {
        int spare = last(room) - first(room) + 1 - door;
        return spare == 0 ? first(room) : first(room) + random.nextInt(spare + 1);
    }
}
