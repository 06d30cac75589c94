package dev.wayslice.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The cost of the shortest route from each of some points to each of some targets. Immutable. */
@ProviderType
public interface Matrix {
    /** Returns the points, one for each row, after any snapping. */
    List<Point> points();

    /** Returns the targets, one for each column, after any snapping. */
    List<Point> targets();

    /** Returns the cost from a point to a target, by their positions; infinite if there is no route. */
    double cost(int point, int target);

    /** Returns assumptions and warnings, without those on how the map was read. */
    List<Message> queryNotes();
}
