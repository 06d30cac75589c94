package dev.wayslice.web;

import dev.wayslice.api.Progress;
import dev.wayslice.options.JsonLine;
import dev.wayslice.options.NumberText;
import java.time.Duration;
import javax.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** The work on one request. It runs on the request's thread, which is interrupted to stop it. */
final class Job implements Progress {
    private final Thread thread = Thread.currentThread();
    private final Duration time;
    private volatile long deadline;
    private volatile String phase = "receiving";
    private volatile double fraction = Double.NaN;

    private @Nullable HttpServletRequest received;
    private @Nullable ClientSocket client;
    private @Nullable Refusal stopped;
    private boolean ended;

    Job(Duration time) {
        this.time = time;
        this.deadline = System.nanoTime() + time.toNanos();
    }

    /** Allows the full time again, for the next query of a batch. */
    void restartClock() {
        deadline = System.nanoTime() + time.toNanos();
    }

    /** Says that the whole request has been read. From now on the work stops if its client leaves. */
    synchronized void received(HttpServletRequest request) {
        received = request;
    }

    /** Says what it is busy with. */
    void enter(String activity) {
        phase = activity;
        fraction = Double.NaN;
    }

    @Override
    public void report(double done) {
        fraction = done;
    }

    JsonLine progress() {
        double done = fraction;
        return new JsonLine().put("phase", phase).put("fraction", Double.isNaN(done) ? null : done);
    }

    /** Stops the work if its time is up or its client has left. */
    synchronized void check() {
        if (ended) {
            return;
        }
        if (client == null && received != null) {
            client = new ClientSocket(received);
        }
        if (System.nanoTime() - deadline > 0) {
            stop("The work was stopped at this server's limit of " + NumberText.brief((double) time.toMillis() / 1000)
                    + " s; ask for less, or use the command line.");
        } else if (client != null && client.hasLeft()) {
            stop("The work was stopped because the connection was closed; keep it open until the answer has come.");
        }
    }

    synchronized void stop(String why) {
        if (!ended) {
            if (stopped == null) {
                stopped = new Refusal(503, why);
            }
            thread.interrupt();
        }
    }

    /** Ends the work, on its own thread, which is left uninterrupted. Returns why it was stopped, if it was. */
    synchronized @Nullable Refusal end() {
        ended = true;
        Thread.interrupted();
        return stopped;
    }
}
