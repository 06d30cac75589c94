package dev.wayslice.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer to a {@link Query}. Immutable. */
public final class Result {
    private final Status status;
    private final String strategy;
    private final Point start;
    private final Point goal;
    private final @Nullable Route route;
    private final double cost;
    private final boolean exact;
    private final long expanded;
    private final long prepareNanos;
    private final long searchNanos;
    private final Map<String, Object> details;
    private final List<Message> mapNotes;
    private final List<Message> queryNotes;
    private final List<Point> stops;
    private final List<Leg> legs;
    private final @Nullable List<Integer> order;
    private final @Nullable Trace trace;

    private Result(Builder builder) {
        status = builder.status;
        strategy = builder.strategy;
        start = builder.start;
        goal = builder.goal;
        route = builder.route;
        cost = builder.cost;
        exact = builder.exact;
        expanded = builder.expanded;
        prepareNanos = builder.prepareNanos;
        searchNanos = builder.searchNanos;
        details = builder.details;
        mapNotes = builder.mapNotes;
        queryNotes = builder.queryNotes;
        stops = builder.stops;
        legs = builder.legs;
        order = builder.order;
        trace = builder.trace;
    }

    /** Starts a result; for services that answer queries, and for tests of renderers. */
    public static Builder builder(Status status, String strategy, Point start, Point goal) {
        return new Builder(status, strategy, start, goal);
    }

    /** Returns how the query ended. */
    public Status status() {
        return status;
    }

    /** Returns the name of the strategy that ran. */
    public String strategy() {
        return strategy;
    }

    /** Returns the start that was used, after any snapping. */
    public Point start() {
        return start;
    }

    /** Returns the goal that was reached or come near to; without a route, the first goal. */
    public Point goal() {
        return goal;
    }

    /** Returns the route, which is there for {@link Status#FOUND} and {@link Status#PARTIAL}. */
    public Optional<Route> route() {
        return Optional.ofNullable(route);
    }

    /** Returns the route's cost, in cells; infinite without a route. */
    public double cost() {
        return cost;
    }

    /** Returns the route's {@linkplain Route#length() length}, in cells; infinite without a route. */
    public double length() {
        return route == null ? Double.POSITIVE_INFINITY : route.length();
    }

    /** Returns the stops that were used, after any snapping, in the order of the visit. */
    public List<Point> stops() {
        return stops;
    }

    /** Returns the route's parts, if there is a route and the query had stops or links. */
    public List<Leg> legs() {
        return legs;
    }

    /** Returns the positions of the query's stops, from 0, in the order of the visit, if that order was chosen. */
    public Optional<List<Integer>> order() {
        return Optional.ofNullable(order);
    }

    /** Returns whether the answer is guaranteed: the route is a shortest one, or there truly is none. */
    public boolean isExact() {
        return exact;
    }

    /** Returns how many nodes the search expanded. */
    public long expanded() {
        return expanded;
    }

    /** Returns the time that this query spent building indexes. */
    public double prepareMillis() {
        return prepareNanos / 1e6;
    }

    /** Returns the rest of this query's time. */
    public double searchMillis() {
        return searchNanos / 1e6;
    }

    /** Returns the strategy's own figures, in no order: numbers, strings, booleans or lists of those. */
    public Map<String, Object> details() {
        return details;
    }

    /** Returns assumptions and warnings, the map's first; each is a clause without a full stop. */
    public List<String> notes() {
        return Message.texts(noteMessages());
    }

    /** Returns the {@link #notes()}, for a front end to put in its own words. */
    public List<Message> noteMessages() {
        if (queryNotes.isEmpty()) {
            return mapNotes;
        }
        List<Message> notes = new ArrayList<>(mapNotes);
        notes.addAll(queryNotes);
        return List.copyOf(notes);
    }

    /** Returns the notes that are about this query, without those on how its map was read. */
    public List<Message> queryNotes() {
        return queryNotes;
    }

    /** Returns the record of the search, if the query asked for one. */
    public Optional<Trace> trace() {
        return Optional.ofNullable(trace);
    }

    @Override
    public String toString() {
        return status.label() + " from " + start + " to " + goal + " by " + strategy
                + (route == null ? "" : " at cost " + cost);
    }

    /** Makes a {@link Result}. Not safe to share between threads. */
    public static final class Builder {
        private final Status status;
        private final String strategy;
        private final Point start;
        private final Point goal;
        private @Nullable Route route;
        private double cost = Double.POSITIVE_INFINITY;
        private boolean exact;
        private long expanded;
        private long prepareNanos;
        private long searchNanos;
        private Map<String, Object> details = Map.of();
        private List<Message> mapNotes = List.of();
        private List<Message> queryNotes = List.of();
        private List<Point> stops = List.of();
        private List<Leg> legs = List.of();
        private @Nullable List<Integer> order;
        private @Nullable Trace trace;

        private Builder(Status status, String strategy, Point start, Point goal) {
            this.status = status;
            this.strategy = strategy;
            this.start = start;
            this.goal = goal;
        }

        /** Sets the route and its cost. */
        public Builder route(Route route, double cost) {
            this.route = route;
            this.cost = cost;
            return this;
        }

        /** Sets the stops, in the order of the visit. */
        public Builder stops(List<Point> stops) {
            this.stops = List.copyOf(stops);
            return this;
        }

        /** Sets the route's parts. */
        public Builder legs(List<Leg> legs) {
            this.legs = List.copyOf(legs);
            return this;
        }

        /** Sets the order that was chosen for the query's stops. */
        public Builder order(List<Integer> order) {
            this.order = List.copyOf(order);
            return this;
        }

        /** Sets whether the answer is guaranteed. */
        public Builder exact(boolean exact) {
            this.exact = exact;
            return this;
        }

        /** Sets how many nodes were expanded. */
        public Builder expanded(long expanded) {
            this.expanded = expanded;
            return this;
        }

        /** Sets the time spent preparing and searching, in nanoseconds. */
        public Builder nanos(long prepare, long search) {
            this.prepareNanos = prepare;
            this.searchNanos = search;
            return this;
        }

        /** Sets the strategy's own figures. */
        public Builder details(Map<String, Object> details) {
            this.details = Map.copyOf(details);
            return this;
        }

        /** Sets the assumptions and warnings. */
        public Builder notes(List<String> notes) {
            List<Message> messages = new ArrayList<>();
            for (String note : notes) {
                messages.add(Message.of(note));
            }
            return notes(Reading.none(), messages);
        }

        /** Sets the assumptions and warnings: those of the map's reading, and then the query's own. */
        public Builder notes(Reading reading, List<Message> ofQuery) {
            this.mapNotes = reading.noteMessages();
            this.queryNotes = List.copyOf(ofQuery);
            return this;
        }

        /** Sets the record of the search. */
        public Builder trace(Trace trace) {
            this.trace = trace;
            return this;
        }

        /** Returns the result. */
        public Result build() {
            return new Result(this);
        }
    }
}
