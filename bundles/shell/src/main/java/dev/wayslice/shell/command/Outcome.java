package dev.wayslice.shell.command;

import dev.wayslice.api.Grid;
import dev.wayslice.shell.report.Exit;
import org.jspecify.annotations.Nullable;

/** What a command hands back: its exit and, if it makes one, the map for the shell to keep. */
record Outcome(Exit exit, @Nullable Grid map) {
    static Outcome of(Exit exit) {
        return new Outcome(exit, null);
    }

    static Outcome of(Grid map) {
        return new Outcome(Exit.DONE, map);
    }
}
