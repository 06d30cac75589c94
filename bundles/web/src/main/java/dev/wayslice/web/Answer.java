package dev.wayslice.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of a 200. Its beginning is held back, so that a failure in a short answer can still be a refusal. */
final class Answer extends OutputStream {
    private static final int HELD_BYTES = 1 << 20;
    private static final int MOST_WARNING_BYTES = 4000;

    private final Exchange exchange;
    private final String mediaType;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream(2048);
    private @Nullable OutputStream begun;

    Answer(Exchange exchange, String mediaType) {
        this.exchange = exchange;
        this.mediaType = mediaType;
    }

    @Override
    public void write(int oneByte) throws IOException {
        held.write(oneByte);
        sendIfFull();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        held.write(bytes, offset, length);
        sendIfFull();
    }

    private void sendIfFull() throws IOException {
        if (held.size() >= HELD_BYTES) {
            sendHeld();
        }
    }

    /** Sends what has been written so far. Unlike {@link #flush}, which renderers call, it settles the status. */
    void sendHeld() throws IOException {
        if (begun == null) {
            begun = exchange.begin(200, mediaType);
        }
        held.writeTo(begun);
        held.reset();
        begun.flush();
    }

    /** Sends the rest, with the format's warnings if the headers have not gone yet. */
    void finish(List<String> warnings) throws IOException {
        if (begun != null) {
            sendHeld();
            return;
        }
        List<String> fitting = new ArrayList<>(warnings);
        while (!fitting.isEmpty() && Json.write(fitting).length() > MOST_WARNING_BYTES) {
            fitting.remove(fitting.size() - 1);
        }
        if (!fitting.isEmpty()) {
            exchange.header("Wayslice-Warnings", Json.write(fitting));
        }
        exchange.send(200, mediaType, held.toByteArray());
    }
}
