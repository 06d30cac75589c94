package dev.wayslice.cornergraph;

import dev.wayslice.grid.Ints;

/** Which corners can reach one another, so that a search between separate regions need not begin. Immutable. */
final class CornerRegions {
    /** Each corner's region: the number of its first corner, plus one. */
    private final int[] regions;

    private final int cornerOfLargest;

    CornerRegions(CornerGraph graph) {
        regions = new int[graph.size()];
        Ints waiting = new Ints();
        int largest = CellNumbers.ABSENT;
        int most = 0;
        for (int first = 0; first < regions.length; first++) {
            int size = regions[first] == 0 ? flood(graph, first, waiting) : 0;
            if (size > most) {
                most = size;
                largest = first;
            }
        }
        cornerOfLargest = largest;
    }

    private int flood(CornerGraph graph, int first, Ints waiting) {
        int size = 0;
        regions[first] = first + 1;
        waiting.add(first);
        for (; !waiting.isEmpty(); size++) {
            int corner = waiting.pop();
            for (int link = graph.firstLink(corner); link < graph.firstLink(corner + 1); link++) {
                if (regions[graph.target(link)] == 0) {
                    regions[graph.target(link)] = first + 1;
                    waiting.add(graph.target(link));
                }
            }
        }
        return size;
    }

    /** Returns whether a chain of links joins two cells, given the corners that each links to. */
    boolean joins(Ints linked, Ints otherLinked) {
        return !linked.isEmpty() && !otherLinked.isEmpty() && regions[linked.get(0)] == regions[otherLinked.get(0)];
    }

    /** Returns a corner of the region that has the most, or {@link CellNumbers#ABSENT} if the map has no corner. */
    int cornerOfLargest() {
        return cornerOfLargest;
    }

    long bytes() {
        return 4L * regions.length;
    }
}
