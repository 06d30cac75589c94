package dev.wayslice.api;

/**
 * A one-way jump between two floor cells, such as a portal, a stair or a ledge.
 *
 * @param from the cell that it leaves
 * @param to the cell that it lands on
 * @param cost the whole cost of the jump, whatever the terrain: finite, and 0 or more
 */
public record Link(Point from, Point to, double cost) {
    /** Refuses a cost that is negative or not finite. */
    public Link {
        if (!(cost >= 0 && Double.isFinite(cost))) {
            throw new RefusedException(
                    Message.of("The link from ", from, " to ", to, " costs ", cost, "; give a finite 0 or more."));
        }
    }
}
