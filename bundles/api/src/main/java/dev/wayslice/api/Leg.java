package dev.wayslice.api;

/** A part of a route between two of its ends, stops or links, or one jump. Immutable. */
public final class Leg {
    private final Point from;
    private final Point to;
    private final double cost;
    private final boolean link;

    private Leg(Point from, Point to, double cost, boolean link) {
        this.from = from;
        this.to = to;
        this.cost = cost;
        this.link = link;
    }

    /** Returns a leg over the ground. */
    public static Leg of(Point from, Point to, double cost) {
        return new Leg(from, to, cost, false);
    }

    /** Returns the leg that is a jump. */
    public static Leg of(Link link) {
        return new Leg(link.from(), link.to(), link.cost(), true);
    }

    /** Returns where it begins. */
    public Point from() {
        return from;
    }

    /** Returns where it ends. */
    public Point to() {
        return to;
    }

    /** Returns its share of the route's cost. */
    public double cost() {
        return cost;
    }

    /** Returns whether it is a jump. */
    public boolean isLink() {
        return link;
    }

    @Override
    public String toString() {
        return from + (link ? " jumps to " : " to ") + to + " at cost " + cost;
    }
}
