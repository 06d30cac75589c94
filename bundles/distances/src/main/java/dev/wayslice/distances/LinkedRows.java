package dev.wayslice.distances;

import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import java.util.Arrays;
import java.util.List;

/**
 * Adds links to costs that know none. A route walks to a link, and from each link's end to the next link or the target,
 * so it is enough to know the costs from the links' ends. A line of costs has the targets first, then the links' starts.
 */
final class LinkedRows {
    private final List<Link> links;
    private final double[][] afterLinks;
    private final int targets;

    /** Takes the line of costs from the end of each link. */
    LinkedRows(List<Link> links, double[][] afterLinks, int targets) {
        this.links = links;
        this.afterLinks = afterLinks;
        this.targets = targets;
    }

    /** Returns the cells that a line gives the costs to. */
    static List<Point> columns(List<Point> targets, List<Link> links) {
        Point[] columns = Arrays.copyOf(targets.toArray(new Point[0]), targets.size() + links.size());
        for (int link = 0; link < links.size(); link++) {
            columns[targets.size() + link] = links.get(link).from();
        }
        return List.of(columns);
    }

    /** Uses up a line of costs without links, and returns those to the targets with them, by Dijkstra over the links. */
    double[] row(double[] line) {
        boolean[] taken = new boolean[links.size()];
        for (int link = nearest(line, taken); link >= 0; link = nearest(line, taken)) {
            taken[link] = true;
            double landed = line[targets + link] + links.get(link).cost();
            double[] after = afterLinks[link];
            for (int column = 0; column < line.length; column++) {
                line[column] = Math.min(line[column], landed + after[column]);
            }
        }
        return links.isEmpty() ? line : Arrays.copyOf(line, targets);
    }

    private int nearest(double[] line, boolean[] taken) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int link = 0; link < taken.length; link++) {
            if (!taken[link] && line[targets + link] < least) {
                least = line[targets + link];
                nearest = link;
            }
        }
        return nearest;
    }
}
