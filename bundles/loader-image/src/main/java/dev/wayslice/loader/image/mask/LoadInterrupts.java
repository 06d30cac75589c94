package dev.wayslice.loader.image.mask;

import java.util.concurrent.CancellationException;

/** Lets a long pass over a picture be cancelled. */
public final class LoadInterrupts {
    private LoadInterrupts() {}

    /** Throws a {@link CancellationException} if the thread has been interrupted. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("Reading the picture was cancelled.");
        }
    }
}
