package dev.wayslice.engine.query;

import dev.wayslice.api.Trace;
import dev.wayslice.grid.Ints;

/** Records expansions in bounded memory: when it is full it drops every other one, and keeps half as many from then. */
final class TraceRecorder {
    private static final int MOST_EXPANSIONS = 1 << 21;

    private final Ints events = new Ints();
    private long seen;
    private long stride = 1;

    void add(int x, int y, int parentX, int parentY) {
        if ((seen++ & (stride - 1)) != 0) {
            return;
        }
        if (events.size() == 4 * MOST_EXPANSIONS) {
            for (int at = 0; at < events.size() / 2; at++) {
                events.set(at, events.get(2 * at - at % 4));
            }
            events.truncate(events.size() / 2);
            stride *= 2;
        }
        events.add(x);
        events.add(y);
        events.add(parentX);
        events.add(parentY);
    }

    Trace toTrace() {
        return Trace.of(events.toArray());
    }
}
