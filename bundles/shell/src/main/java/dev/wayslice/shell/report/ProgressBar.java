package dev.wayslice.shell.report;

import java.io.PrintStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A line on the terminal that shows what a command is doing, once it has taken a second. */
public final class ProgressBar implements Runnable {
    private static final long QUIET_MILLIS = 1000;
    private static final long FRAME_MILLIS = 100;
    private static final int WIDTH = 24;
    private static final int RUNNER = 4;
    private static final String ERASE_TO_END = "\u001b[K";

    private final PrintStream err;
    private final long began = System.nanoTime();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private String activity;
    private double done = Double.NaN;
    private boolean allowed = true;
    private boolean visible;

    /** Creates a bar that is not shown until it is started. */
    public ProgressBar(String activity, PrintStream err) {
        this.activity = activity;
        this.err = err;
    }

    void start() {
        Thread painter = new Thread(this, "wayslice-progress");
        painter.setDaemon(true);
        painter.start();
    }

    /** Sets the activity, and the fraction of it that is done or NaN. */
    synchronized void show(String activity, double done) {
        this.activity = activity;
        this.done = done;
    }

    /** Clears the line for other output, and keeps off it until {@link #allow}. */
    synchronized void hide() {
        allowed = false;
        if (visible) {
            err.print("\r" + ERASE_TO_END);
            err.flush();
            visible = false;
        }
    }

    /** Lets the bar come back, unless the other output stopped in the middle of a line. */
    synchronized void allow(boolean atStartOfLine) {
        allowed = atStartOfLine;
    }

    void stop() {
        hide();
        stopped.countDown();
    }

    @Override
    public void run() {
        try {
            long pause = QUIET_MILLIS;
            while (!stopped.await(pause, TimeUnit.MILLISECONDS)) {
                paint();
                pause = FRAME_MILLIS;
            }
        } catch (InterruptedException hostStopping) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void paint() {
        if (allowed) {
            err.print("\r" + frame(activity, done, (System.nanoTime() - began) / 1_000_000) + ERASE_TO_END);
            err.flush();
            visible = true;
        }
    }

    /** Returns the line: a bar that fills or, if the fraction is unknown, a block that runs to and fro. */
    static String frame(String activity, double done, long millis) {
        int room = WIDTH - RUNNER;
        boolean known = !Double.isNaN(done);
        int before = known ? 0 : (int) Math.abs(millis / FRAME_MILLIS % (2L * room) - room);
        int filled = known ? (int) (Math.min(done, 1) * WIDTH) : RUNNER;
        String percent = known ? (int) (Math.min(done, 1) * 100) + "% " : "";
        return "[" + " ".repeat(before) + "=".repeat(filled) + " ".repeat(WIDTH - before - filled) + "] " + percent
                + activity + ", " + millis / 1000 + " s";
    }
}
