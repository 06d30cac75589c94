package dev.wayslice.cornergraph;

import dev.wayslice.api.Area;
import dev.wayslice.api.Grid;
import java.util.Arrays;

/**
 * The links between the corners of a changing map, found as searches need them. Each list of links keeps the box of
 * cells that finding it read, and is found again only if something in there has changed since. Corners are numbered as
 * they are met, and each has a fixed number of lists. For one thread at a time.
 */
public final class LinkCache {
    /** About the memory for a corner with the usual number of links. */
    public static final int BYTES_PER_CORNER = 300;

    /** Outdated corners and links are not worth clearing until there are this many. */
    private static final int FEW = 1 << 12;

    /** A wall makes at most this many cells corners. */
    private static final int CORNERS_PER_WALL = 8;

    // A list's fields lie side by side.
    private static final int FIRST_LINK = 0;
    private static final int END_OF_LINKS = 1;
    private static final int BOX = 2;
    private static final int NOTE = 3;

    /** The last time at which the list was known to hold, or 0. */
    private static final int CHECKED = 4;

    private static final int FIELDS = 5;

    /** Marks a list's note, which is not negative. */
    private static final int DEAD_END = Integer.MIN_VALUE;

    private final int listsPerCorner;
    private final ChangedTiles changed;
    private final CellNumbers numbers = new CellNumbers();
    private final Frontier frontier = new Frontier();
    private int[] lists = new int[0];

    /** For each link its target with its note, and the bits of its length. */
    private long[] links = new long[2 * 256];

    private int linkCount;
    private int listedLinks;
    private int outdatedLinks;
    private int now = 1;

    /** Set while a corner is half added, so that running out of memory cannot leave it in use. */
    private boolean broken;

    public LinkCache(Grid grid, int listsPerCorner) {
        this.listsPerCorner = listsPerCorner;
        changed = new ChangedTiles(grid.width(), grid.height());
        frontier.reserve(0);
    }

    /** Outdates the lists that have read any cell of an area, or one next to it. */
    public void noteChange(Area area) {
        broken |= now == Integer.MAX_VALUE;
        changed.mark(area, ++now);
    }

    /** Returns whether a new cache must take its place, mostly because this one is full of maps gone by. */
    public boolean isWornOut(Grid grid) {
        long walls = ((long) grid.width() * grid.height()) - grid.floorCells();
        return broken || outdatedLinks > FEW + (linkCount / 2) || numbers.size() > FEW + (CORNERS_PER_WALL * walls);
    }

    /** Begins a search with an empty frontier, which always has room for the corners that have numbers. */
    public Frontier emptyFrontier() {
        // A search that was stopped may have left a list unfinished.
        linkCount = listedLinks;
        frontier.clear();
        return frontier;
    }

    /** Returns the number of the corner at a cell, giving it the next one if it is new. */
    public int numberOf(int x, int y) {
        int corner = numbers.find(x, y);
        if (corner == CellNumbers.ABSENT) {
            broken = true;
            corner = numbers.add(x, y);
            if (FIELDS * listsPerCorner * corner == lists.length) {
                lists = Arrays.copyOf(lists, Math.multiplyExact(FIELDS * listsPerCorner, 64 + corner + (corner / 2)));
            }
            frontier.reserve(numbers.size());
            broken = false;
        }
        return corner;
    }

    public int x(int corner) {
        return numbers.x(corner);
    }

    public int y(int corner) {
        return numbers.y(corner);
    }

    /** Returns the number of one of a corner's lists. */
    public int list(int corner, int which) {
        return (listsPerCorner * corner) + which;
    }

    /** Returns whether a list holds for the map as it is. If not, {@link #add} its links and {@link #finish} it. */
    public boolean holds(int list) {
        int checked = lists[(FIELDS * list) + CHECKED];
        if (checked != now) {
            if (checked == 0 || changed.hasChanged(lists[(FIELDS * list) + BOX], checked)) {
                return false;
            }
            lists[(FIELDS * list) + CHECKED] = now;
        }
        return true;
    }

    /** Adds a link to the list that is being found. */
    public void add(int toX, int toY, int note, double length) {
        if (2 * linkCount == links.length) {
            links = Arrays.copyOf(links, Math.multiplyExact(2, linkCount + (linkCount / 2)));
        }
        links[2 * linkCount] = ((long) note << Integer.SIZE) | numberOf(toX, toY);
        links[(2 * linkCount++) + 1] = Double.doubleToRawLongBits(length);
    }

    /** Makes the links just added a list, which depends on the cells of an area and those next to them. */
    public void finish(int list, Area read, int note) {
        int at = FIELDS * list;
        outdatedLinks += lists[at + END_OF_LINKS] - lists[at + FIRST_LINK];
        lists[at + FIRST_LINK] = listedLinks;
        lists[at + END_OF_LINKS] = linkCount;
        lists[at + BOX] = changed.boxAround(read);
        lists[at + NOTE] = note;
        lists[at + CHECKED] = now;
        listedLinks = linkCount;
    }

    /** Returns an area in the form that {@link #meets} takes. */
    public int boxAround(Area area) {
        return changed.boxAround(area);
    }

    /** Returns whether a list may have read a cell of a box. */
    public boolean meets(int list, int box) {
        return ChangedTiles.overlap(lists[(FIELDS * list) + BOX], box);
    }

    /** Returns whether a list holds and is known to lead nowhere outside its box, however many links follow. */
    public boolean isDeadEnd(int list) {
        return lists[(FIELDS * list) + NOTE] < 0 && holds(list);
    }

    /**
     * Makes a list that holds a dead end if all that may follow it are. Its box then takes in theirs. The note of each
     * link must be the set of its target's lists that may follow.
     */
    public void findDeadEnd(int list) {
        int at = FIELDS * list;
        int box = lists[at + BOX];
        for (int link = firstLink(list); link < endOfLinks(list); link++) {
            for (int rest = note(link); rest != 0; rest &= rest - 1) {
                int next = list(target(link), Integer.numberOfTrailingZeros(rest));
                if (!isDeadEnd(next)) {
                    return;
                }
                box = ChangedTiles.union(box, lists[(FIELDS * next) + BOX]);
            }
        }
        lists[at + BOX] = box;
        lists[at + NOTE] |= DEAD_END;
    }

    public int firstLink(int list) {
        return lists[(FIELDS * list) + FIRST_LINK];
    }

    public int endOfLinks(int list) {
        return lists[(FIELDS * list) + END_OF_LINKS];
    }

    public int noteOfList(int list) {
        return lists[(FIELDS * list) + NOTE] & ~DEAD_END;
    }

    public int target(int link) {
        return (int) links[2 * link];
    }

    public int note(int link) {
        return (int) (links[2 * link] >>> Integer.SIZE);
    }

    public double length(int link) {
        return Double.longBitsToDouble(links[(2 * link) + 1]);
    }

    public long bytes() {
        return changed.bytes() + numbers.bytes() + frontier.bytes() + (4L * lists.length) + (8L * links.length);
    }
}
