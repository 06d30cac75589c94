package dev.wayslice.grid;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps scratch memory between searches, without locks. It lives in an index and goes with it, where a {@code
 * ThreadLocal} would keep a departed bundle's classes alive. A thread mostly gets back what it put, still in its cache.
 */
public final class Pool<T> {
    private static final int SLOTS = 64;

    /** Slots lie a cache line apart, so that threads do not slow each other down. */
    private static final int SPACING = 16;

    private final AtomicReferenceArray<@Nullable T> slots = new AtomicReferenceArray<>(SLOTS * SPACING);

    /** Returns an idle item, or null if the caller has to make one. */
    public @Nullable T poll() {
        int home = home();
        for (int i = 0; i < SLOTS; i++) {
            int slot = (home + i) % SLOTS * SPACING;
            T item = slots.get(slot);
            if (item != null && slots.compareAndSet(slot, item, null)) {
                return item;
            }
        }
        return null;
    }

    /** Takes an item back; it is dropped if the pool is full. */
    public void offer(T item) {
        int home = home();
        for (int i = 0; i < SLOTS; i++) {
            if (slots.compareAndSet((home + i) % SLOTS * SPACING, null, item)) {
                return;
            }
        }
    }

    /** Returns the memory that the idle items hold. An item may be taken while it is measured, so this is rough. */
    public long idleBytes(ToLongFunction<T> bytesOfItem) {
        long bytes = 0;
        for (int i = 0; i < SLOTS; i++) {
            T item = slots.get(i * SPACING);
            bytes += item == null ? 0 : bytesOfItem.applyAsLong(item);
        }
        return bytes;
    }

    private static int home() {
        return System.identityHashCode(Thread.currentThread()) & (SLOTS - 1);
    }
}
