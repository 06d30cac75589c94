package dev.wayslice.web;

import dev.wayslice.options.JsonLine;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The work in flight: it limits the number of jobs, and watches over their time and their clients. */
final class Jobs implements AutoCloseable {
    private static final long WATCH_MILLIS = 50;

    private final Limits limits;
    private final Semaphore places;
    private final Map<Job, String> running = new ConcurrentHashMap<>();
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "wayslice-web-watch");
        thread.setDaemon(true);
        return thread;
    });

    @SuppressWarnings("FutureReturnValueIgnored") // The watch ends with its executor.
    Jobs(Limits limits) {
        this.limits = limits;
        this.places = new Semaphore(limits.requests());
        watch.scheduleWithFixedDelay(this::checkAll, WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void checkAll() {
        try {
            running.keySet().forEach(Job::check);
        } catch (OutOfMemoryError full) {
            // A job has filled the heap, and gets this error itself. The watch must outlive it.
        }
    }

    /** Does some work on this thread. If it is stopped, the reason is thrown in place of whatever that caused. */
    void run(@Nullable String progressKey, Work work) throws IOException {
        if (!places.tryAcquire()) {
            throw new Refusal(
                    429,
                    "The server is at its limit of " + limits.requests() + " requests at once; try again shortly.");
        }
        Job job = new Job(limits.time());
        try {
            running.put(job, progressKey == null ? "" : progressKey);
            work.run(job);
        } catch (IOException | RuntimeException thrown) {
            Refusal stopped = job.end();
            if (stopped != null) {
                throw stopped;
            }
            throw thrown;
        } finally {
            job.end();
            running.remove(job);
            places.release();
        }
    }

    /** Returns how far the job with a key has come, or nulls if none is running. */
    JsonLine progress(String key) {
        for (Map.Entry<Job, String> job : running.entrySet()) {
            if (job.getValue().equals(key)) {
                return job.getKey().progress();
            }
        }
        return new JsonLine().put("phase", null).put("fraction", null);
    }

    @Override
    public void close() {
        watch.shutdownNow();
        running.keySet().forEach(job -> job.stop("The server is stopping; try again once it is back."));
    }

    /** What a job does. */
    interface Work {
        void run(Job job) throws IOException;
    }
}
