package dev.wayslice.engine.store;

import dev.wayslice.api.plugin.Workload;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A value that one caller builds while the others wait. If that caller is stopped, the next one builds it. */
final class BuildSlot<T> {
    private final ReentrantLock lock = new ReentrantLock();
    private volatile @Nullable T value;

    @Nullable
    T get() {
        return value;
    }

    void set(@Nullable T built) {
        value = built;
    }

    /** Waits for the right to build, still heeding the waiter's own time limit and cancellation. */
    void beginBuild(Workload waiter) {
        boolean locked = false;
        while (!locked) {
            waiter.checkpoint();
            try {
                locked = lock.tryLock(10, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    void endBuild() {
        lock.unlock();
    }
}
