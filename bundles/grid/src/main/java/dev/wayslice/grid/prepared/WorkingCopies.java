package dev.wayslice.grid.prepared;

import dev.wayslice.api.Area;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Lends one grid's searches the copies of a {@link Follower}, which it shares with related grids. A copy is brought in
 * line with the grid before it is lent, and only while no search has it, so none is ever stale. Safe to share.
 *
 * @param <C> the type of a copy
 */
public final class WorkingCopies<C> {
    /** A list of more areas than one for this many cells costs more to follow than a new copy. */
    private static final int CELLS_PER_AREA = 64;

    private static final int FEW_AREAS = 64;

    /** A grid keeps its own copies once it has had to fetch them back this often, and for longer than a new one takes. */
    private static final int FEWEST_RETURNS = 16;

    private final Follower<C> follower;
    private final Grid grid;
    private final Rules rules;
    private final List<Loan<C>> shared;
    private volatile List<Loan<C>> copies;

    // Threads may lose each other's counts, which only delays the parting.
    private int returns;
    private long returnNanos;
    private long buildNanos;

    WorkingCopies(Follower<C> follower, Grid grid, Rules rules) {
        this(follower, grid, rules, new CopyOnWriteArrayList<>());
    }

    private WorkingCopies(Follower<C> follower, Grid grid, Rules rules, List<Loan<C>> shared) {
        this.follower = follower;
        this.grid = grid;
        this.rules = rules;
        this.shared = shared;
        this.copies = shared;
    }

    /** Returns the most changed areas that are worth following on a grid. */
    public static int mostAreas(Grid grid) {
        return FEW_AREAS + (grid.width() * grid.height() / CELLS_PER_AREA);
    }

    WorkingCopies<C> forRelative(Grid relative) {
        return new WorkingCopies<>(follower, relative, rules, shared);
    }

    /** Returns a copy that fits the grid. The caller closes the loan. */
    public Loan<C> borrow() {
        List<Loan<C>> known = copies;
        for (Loan<C> loan : known) {
            if (grid.equals(loan.grid) && (follower.isReadOnly() ? loan.share() : loan.take())) {
                if (grid.equals(loan.grid)) {
                    return loan;
                }
                loan.close();
            }
        }
        if (returns >= FEWEST_RETURNS && returnNanos >= buildNanos && !isParted()) {
            known = new CopyOnWriteArrayList<>();
            copies = known;
        }
        for (Loan<C> loan : known) {
            if (loan.take() && bringInLine(loan, known)) {
                return loan;
            }
        }
        long began = System.nanoTime();
        Loan<C> made = new Loan<>(follower.create(grid, rules), System.nanoTime() - began, follower.isReadOnly());
        made.grid = grid;
        known.add(made);
        return made;
    }

    /** Edits a copy that this thread alone has. One that is too far off, or is left half edited, is dropped. */
    private boolean bringInLine(Loan<C> loan, List<Loan<C>> known) {
        long began = System.nanoTime();
        Grid shown = loan.grid;
        // Without a grid it matches no borrower's, and one who saw the old grid looks again once it has a share.
        loan.grid = null;
        boolean done = false;
        try {
            List<Area> changes = shown == null
                    ? null
                    : grid.changesFrom(shown, mostAreas(grid)).orElse(null);
            if (changes != null) {
                follower.follow(loan.copy, grid, changes);
                done = true;
            }
        } finally {
            if (!done) {
                known.remove(loan);
            }
        }
        returns++;
        buildNanos = loan.buildNanos;
        returnNanos += done ? System.nanoTime() - began : buildNanos;
        if (done) {
            loan.grid = grid;
            loan.users.set(follower.isReadOnly() ? 1 : Loan.ALONE);
        }
        return done;
    }

    long sharedBytes() {
        return bytesOf(shared);
    }

    /** Returns the memory of the copies that this grid keeps for itself, which the store does not count. */
    public long ownBytes() {
        return isParted() ? bytesOf(copies) : 0;
    }

    @SuppressWarnings("ReferenceEquality") // Two lists with the same copies are still two lists.
    private boolean isParted() {
        return copies != shared;
    }

    private long bytesOf(List<Loan<C>> loans) {
        long bytes = 0;
        for (Loan<C> loan : loans) {
            bytes += follower.bytesOf(loan.copy);
        }
        return bytes;
    }

    /**
     * A copy while it is lent.
     *
     * @param <C> the type of the copy
     */
    public static final class Loan<C> implements AutoCloseable {
        private static final int ALONE = -1;

        private final C copy;
        private final long buildNanos;

        /** How many searches share the copy, or {@link #ALONE} while one thread may change it. */
        private final AtomicInteger users;

        private volatile @Nullable Grid grid;

        private Loan(C copy, long buildNanos, boolean readOnly) {
            this.copy = copy;
            this.buildNanos = buildNanos;
            users = new AtomicInteger(readOnly ? 1 : ALONE);
        }

        public C copy() {
            return copy;
        }

        private boolean take() {
            return users.compareAndSet(0, ALONE);
        }

        private boolean share() {
            for (int others = users.get(); others != ALONE; others = users.get()) {
                if (users.compareAndSet(others, others + 1)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public void close() {
            if (!users.compareAndSet(ALONE, 0)) {
                users.decrementAndGet();
            }
        }
    }
}
