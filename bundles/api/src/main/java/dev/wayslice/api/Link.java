package dev.wayslice.api;

/**
 * A one-way jump between two floor cells, such as a portal, a stair or a ledge.
 *
 * @param from the cell that it leaves
 * @param to the cell that it lands on
 * @param cost the whole cost of the jump, whatever the terrain: from 0 to 1e290
 */
public record Link(Point from, Point to, double cost) {
    /** Refuses a cost that is out of range. */
    public Link {
        if (!(cost >= 0 && cost <= 1e290)) {
            throw new RefusedException(
                    Message.of("The link from ", from, " to ", to, " costs ", cost, "; give 0 to 1e290."));
        }
    }
}
