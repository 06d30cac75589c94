package dev.wayslice.drawing;

import java.util.concurrent.CancellationException;

/** Lets an interrupt stop a long drawing. */
public final class DrawingInterrupts {
    private DrawingInterrupts() {}

    /** Throws if the thread has been interrupted, and leaves its flag set. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The drawing was cancelled.");
        }
    }
}
