package dev.wayslice.shell.batch;

import java.io.FilterInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A pipe that has its reader's work finished before it waits, since the writer may be waiting for the answers. */
public final class PipeInput extends FilterInputStream {
    private final boolean owned;
    private @Nullable Flushable beforeWaiting;

    /** Takes a stream, and whether closing this closes it. */
    public PipeInput(InputStream pipe, boolean owned) {
        super(pipe);
        this.owned = owned;
    }

    /** Sets what to flush before each read that may block. */
    public void beforeWaiting(Flushable work) {
        beforeWaiting = work;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (beforeWaiting != null && in.available() == 0) {
            beforeWaiting.flush();
        }
        return in.read(into, offset, length);
    }

    @Override
    public void close() throws IOException {
        if (owned) {
            in.close();
        }
    }
}
