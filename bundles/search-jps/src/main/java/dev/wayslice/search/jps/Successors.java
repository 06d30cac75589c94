package dev.wayslice.search.jps;

/** Takes the points that a sweep and a jump reach. */
interface Successors {
    /** Takes a point, and the {@link Quarters} in which a shortest route may go on from it. */
    void offer(int x, int y, int onwards);
}
