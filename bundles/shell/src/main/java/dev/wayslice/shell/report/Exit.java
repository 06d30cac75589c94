package dev.wayslice.shell.report;

/** How a command ended, with the code that scripts see. */
public enum Exit {
    DONE(0),
    /** No path, a limit reached, or a cost that differs from the one expected. */
    NOT_FOUND(1),
    /** A bad file, bad usage or a bad query. */
    REFUSED(2),
    /** The program or a plug-in failed, or memory ran out. */
    FAILED(3),
    CANCELLED(130);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
