package dev.wayslice.cornergraph;

import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.Ints;
import dev.wayslice.grid.prepared.Preparer;

/**
 * All the corners of a map, numbered row by row, and all their links, in flat arrays. Each link is listed at both of its
 * ends. Immutable.
 */
public final class CornerGraph {
    /** Links the shared corners, once for all strategies. */
    public static final Preparer<CornerGraph> PREPARER = new Preparer<>() {
        @Override
        public CornerGraph build(Workload workload) {
            return new CornerGraph(Corners.PREPARER.get(workload), workload::checkpoint);
        }

        @Override
        public long bytes(CornerGraph prepared) {
            return prepared.bytes();
        }
    };

    private static final int CORNERS_PER_CHECKPOINT = 32;

    private final Corners corners;
    private final int[] coordinates;
    private final int[] firstLinks;
    private final int[] targets;
    private final double[] lengths;

    /** Links every corner, running the checkpoint often. */
    public CornerGraph(Corners corners, Runnable checkpoint) {
        this.corners = corners;
        coordinates = new int[2 * size()];
        firstLinks = new int[size() + 1];
        // Each link is found once, at its earlier end, and listed here as its later one.
        Ints laterEnds = new Ints();
        int[] firstLaterEnds = new int[size() + 1];
        Ints columns = new Ints();
        Ints found = new Ints();
        int corner = 0;
        for (int y = 0; corner < size(); y++) {
            columns.clear();
            corners.listRow(y, columns);
            for (int i = 0; i < columns.size(); i++) {
                if (corner % CORNERS_PER_CHECKPOINT == 0) {
                    checkpoint.run();
                }
                linkToLater(corner, columns.get(i), y, found, laterEnds);
                firstLaterEnds[++corner] = laterEnds.size();
            }
        }
        // The counts become the ends of each corner's links, and then, as the links are placed, their beginnings.
        for (int i = 1; i <= size(); i++) {
            firstLinks[i] += firstLinks[i - 1];
        }
        targets = new int[2 * laterEnds.size()];
        lengths = new double[targets.length];
        for (int from = 0; from < size(); from++) {
            if (from % CORNERS_PER_CHECKPOINT == 0) {
                checkpoint.run();
            }
            place(from, laterEnds, firstLaterEnds[from], firstLaterEnds[from + 1]);
        }
    }

    private void linkToLater(int corner, int x, int y, Ints found, Ints laterEnds) {
        coordinates[2 * corner] = x;
        coordinates[2 * corner + 1] = y;
        found.clear();
        corners.link(x, y, MoveRules.NOT_NORTHWARD, found);
        for (int at = 0; at < found.size(); at += 2) {
            int other = corners.numberOf(found.get(at), found.get(at + 1));
            if (other > corner) {
                laterEnds.add(other);
                firstLinks[corner]++;
                firstLinks[other]++;
            }
        }
    }

    private void place(int corner, Ints laterEnds, int first, int end) {
        for (int at = first; at < end; at++) {
            int other = laterEnds.get(at);
            double length = lengthTo(other, x(corner), y(corner));
            targets[--firstLinks[corner]] = other;
            lengths[firstLinks[corner]] = length;
            targets[--firstLinks[other]] = corner;
            lengths[firstLinks[other]] = length;
        }
    }

    /** Adds to a list the number of each corner that a floor cell links to, which is never the cell itself. */
    public void link(int x, int y, Ints found) {
        int count = found.size();
        int at = count;
        corners.link(x, y, MoveRules.ALL, found);
        for (; at < found.size(); at += 2) {
            found.set(count++, corners.numberOf(found.get(at), found.get(at + 1)));
        }
        found.truncate(count);
    }

    /** Returns the length of a link between a corner and a cell. */
    public double lengthTo(int corner, int x, int y) {
        return corners.moves().length(x - x(corner), y - y(corner));
    }

    public Corners corners() {
        return corners;
    }

    /** Returns the number of corners. */
    public int size() {
        return corners.count();
    }

    /** Returns the number of the corner at a cell, or {@link CellNumbers#ABSENT}. */
    public int cornerAt(int x, int y) {
        return corners.contains(x, y) ? corners.numberOf(x, y) : CellNumbers.ABSENT;
    }

    public int x(int corner) {
        return coordinates[2 * corner];
    }

    public int y(int corner) {
        return coordinates[2 * corner + 1];
    }

    /** Returns a corner's first link. Its links end where those of the next number begin, even for the last corner. */
    public int firstLink(int corner) {
        return firstLinks[corner];
    }

    public int linkCount() {
        return targets.length;
    }

    public int target(int link) {
        return targets[link];
    }

    public double length(int link) {
        return lengths[link];
    }

    /** Returns the memory held, without that of the corners. */
    public long bytes() {
        return 4L * coordinates.length + 4L * firstLinks.length + 12L * targets.length;
    }
}
