package dev.wayslice.loader.image.layout;

import dev.wayslice.api.Point;
import dev.wayslice.grid.Ints;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.List;

/**
 * Shares the margin out among the openings, each cell to the one nearest by route, and closes a cell wherever two shares
 * touch, even by a corner. An end in the margin thus reaches its own opening at its true cost, and no other.
 */
final class MarginFence {
    // Whole steps in the ratio of 1 to root 2 let a ring of buckets be the queue (Dial's algorithm).
    private static final int STRAIGHT = 5;
    private static final int DIAGONAL = 7;
    private static final int BUCKETS = 8;
    private static final int TILE_BITS = 5;
    private static final int TILE = 1 << TILE_BITS;
    private static final int[] ACROSS = {-1, 0, 1, -1, 1, -1, 0, 1};
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};

    private final PixelMask walls;
    private final PixelMask margin;
    private final List<Opening> openings;
    private final List<Point> ends;
    private final List<Point> closed = new ArrayList<>();
    private final Ints[] queue = new Ints[BUCKETS];
    private final Ints meetings = new Ints();

    /**
     * Each reached cell's opening, counted from 1, above the low 16 bits of its distance, which are enough to compare
     * neighbours. Tiles are made as they are reached, since a margin may be a sliver of a huge picture.
     */
    private final int[][] tiles;

    private final int tilesAcross;
    private int waiting;

    MarginFence(PixelMask walls, PixelMask margin, List<Opening> openings, List<Point> ends) {
        this.walls = walls;
        this.margin = margin;
        this.openings = openings;
        this.ends = ends;
        tilesAcross = (walls.width() >> TILE_BITS) + 1;
        tiles = new int[tilesAcross * ((walls.height() >> TILE_BITS) + 1)][];
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            queue[bucket] = new Ints();
        }
    }

    /**
     * Works in square blocks. One that has any margin in it counts as margin, so every way round the maze passes from
     * block to block and meets the fence.
     */
    static MarginFence inBlocks(int block, PixelMask margin, List<Opening> openings, List<Point> ends) {
        PixelMask blocks = new PixelMask((margin.width() - 1) / block + 1, (margin.height() - 1) / block + 1);
        for (int y = 0; y < margin.height(); y++) {
            int x = margin.next(0, y, true);
            while (x < margin.width()) {
                int end = margin.next(x, y, false);
                blocks.fill(x / block, (end - 1) / block + 1, y / block, true);
                x = margin.next(end, y, true);
            }
        }
        List<Opening> doors = openings.stream()
                .map(opening -> new Opening(opening.middle(), blocksOf(block, opening.cells())))
                .toList();
        return new MarginFence(new PixelMask(blocks.width(), blocks.height()), blocks, doors, blocksOf(block, ends));
    }

    private static List<Point> blocksOf(int block, List<Point> cells) {
        return cells.stream()
                .map(cell -> new Point(cell.x() / block, cell.y() / block))
                .toList();
    }

    /** Builds the fence, and returns whether one was needed. */
    boolean build() {
        for (int index = 0; index < openings.size(); index++) {
            for (Point cell : openings.get(index).cells()) {
                reach(cell.x(), cell.y(), index + 1, 0);
            }
        }
        for (int distance = 0; waiting > 0; distance++) {
            LoadInterrupts.check();
            expandAll(queue[distance % BUCKETS], distance);
        }
        for (int at = 0; at < meetings.size(); at += 4) {
            separate(
                    new Point(meetings.get(at), meetings.get(at + 1)),
                    new Point(meetings.get(at + 2), meetings.get(at + 3)));
        }
        return !meetings.isEmpty();
    }

    /** Returns the cells of the fence that was built. */
    List<Point> cells() {
        return closed;
    }

    private void expandAll(Ints bucket, int distance) {
        for (; !bucket.isEmpty(); waiting--) {
            int y = bucket.pop();
            int x = bucket.pop();
            if ((short) state(x, y) == (short) distance) {
                expand(x, y, distance);
            }
        }
    }

    private void expand(int x, int y, int distance) {
        int[] tile = tiles[tileOf(x, y)];
        int at = placeInTile(x, y);
        int share = tile[at] >>> 16;
        boolean isInner = ((x + 1) & (TILE - 2)) != 0 && ((y + 1) & (TILE - 2)) != 0;
        for (int way = 0; way < ACROSS.length; way++) {
            int toX = x + ACROSS[way];
            int toY = y + DOWN[way];
            int known = isInner ? tile[at + DOWN[way] * TILE + ACROSS[way]] : stateOrNone(toX, toY);
            int ahead = known == 0 ? Integer.MAX_VALUE : (short) (known - distance);
            int step = toX == x || toY == y ? STRAIGHT : DIAGONAL;
            if (ahead <= 0 && (known >>> 16) != share) {
                meetings.add(x);
                meetings.add(y);
                meetings.add(toX);
                meetings.add(toY);
            } else if (ahead > step
                    && (known != 0 || margin.get(toX, toY))
                    && (step == STRAIGHT || (!walls.get(toX, y) && !walls.get(x, toY)))) {
                reach(toX, toY, share, distance + step);
            }
        }
    }

    private int tileOf(int x, int y) {
        return (y >> TILE_BITS) * tilesAcross + (x >> TILE_BITS);
    }

    private static int placeInTile(int x, int y) {
        return ((y & (TILE - 1)) << TILE_BITS) | (x & (TILE - 1));
    }

    private void reach(int x, int y, int share, int distance) {
        int tile = tileOf(x, y);
        if (tiles[tile] == null) {
            tiles[tile] = new int[TILE * TILE];
        }
        tiles[tile][placeInTile(x, y)] = (share << 16) | (distance & 0xFFFF);
        Ints bucket = queue[distance % BUCKETS];
        bucket.add(x);
        bucket.add(y);
        waiting++;
    }

    private int state(int x, int y) {
        int[] tile = tiles[tileOf(x, y)];
        return tile == null ? 0 : tile[placeInTile(x, y)];
    }

    private int stateOrNone(int x, int y) {
        return walls.contains(x, y) ? state(x, y) : 0;
    }

    private int shareOf(Point cell) {
        return stateOrNone(cell.x(), cell.y()) >>> 16;
    }

    /** Closes whichever of two neighbours is farther from an end. */
    private void separate(Point one, Point other) {
        long oneSlack = slack(one);
        long otherSlack = slack(other);
        if (Math.max(oneSlack, otherSlack) > 0) {
            boolean isOne = oneSlack != otherSlack ? oneSlack > otherSlack : shareOf(one) > shareOf(other);
            closed.add(isOne ? one : other);
        }
    }

    /** Returns how far a cell is from the nearest end in its share: 0 for an end or an opening, which stay open. */
    private long slack(Point cell) {
        long least = margin.get(cell.x(), cell.y()) ? Long.MAX_VALUE : 0;
        for (Point end : ends) {
            if (shareOf(end) == shareOf(cell)) {
                least = Math.min(least, Math.abs(end.x() - cell.x()) + Math.abs(end.y() - cell.y()));
            }
        }
        return least;
    }

    /** Returns whether there are ends and all of them lie in one opening's share of the margin. */
    boolean joinsEndsOutside() {
        boolean together = ends.size() >= 2;
        for (Point end : ends) {
            together &= shareOf(end) != 0 && shareOf(end) == shareOf(ends.get(0));
        }
        return together;
    }
}
