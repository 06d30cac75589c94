package dev.wayslice.engine.plugins;

import dev.wayslice.api.Status;
import java.util.concurrent.CancellationException;

/** Unwinds a plug-in's work when a limit is reached or the caller cancels, so that neither can pass for "no path". */
public class StopException extends CancellationException {
    private static final long serialVersionUID = 1L;

    private final Status status;

    public StopException(Status status, String reason) {
        super(reason);
        this.status = status;
    }

    /** Throws if the thread has been interrupted. */
    public static void ifCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new StopException(Status.CANCELLED, "cancelled");
        }
    }

    public Status status() {
        return status;
    }
}
