package dev.wayslice.api;

/** Words of bits in {@link Pages}: the static methods read frozen groups, and an instance changes them. */
final class BitPages {
    static final int SHIFT = 6;
    static final int WORDS = 1 << SHIFT;

    // Never written. All blank arrays share them, so that comparing two costs only what was set in either.
    private static final long[][] BLANK_GROUP = Pages.filled(new long[Pages.GROUP][], new long[WORDS]);

    private final Pages<long[]> pages;

    BitPages(long[][][] groups) {
        pages = new Pages<>(groups);
    }

    static long[][][] blank(int words) {
        return Pages.filled(new long[Pages.groupsFor(words, SHIFT)][][], BLANK_GROUP);
    }

    static long[] page(long[][][] groups, int word) {
        return groups[word >>> (SHIFT + Pages.GROUP_SHIFT)][(word >>> SHIFT) & (Pages.GROUP - 1)];
    }

    static long word(long[][][] groups, int word) {
        return page(groups, word)[word & (WORDS - 1)];
    }

    static void copy(long[][][] groups, int first, long[] words, int offset, int count) {
        for (int done = 0; done < count; ) {
            int within = (first + done) & (WORDS - 1);
            int length = Math.min(count - done, WORDS - within);
            System.arraycopy(page(groups, first + done), within, words, offset + done, length);
            done += length;
        }
    }

    /** Returns how many more bits are set in {@code after} than in {@code before}. */
    static long bitsGained(long[][][] before, long[][][] after) {
        long gained = 0;
        for (int page = Pages.nextUnshared(before, after, 0);
                page >= 0;
                page = Pages.nextUnshared(before, after, page + 1)) {
            long[] old = page(before, page << SHIFT);
            long[] now = page(after, page << SHIFT);
            for (int i = 0; i < WORDS; i++) {
                gained += Long.bitCount(now[i]) - Long.bitCount(old[i]);
            }
        }
        return gained;
    }

    /** Gives the masked bits of a word the values that they have in {@code bits}. */
    void put(int word, long mask, long bits) {
        long[] page = pages.get(word >>> SHIFT);
        long flipped = (page[word & (WORDS - 1)] ^ bits) & mask;
        if (flipped != 0) {
            if (pages.isShared(word >>> SHIFT)) {
                page = page.clone();
                pages.set(word >>> SHIFT, page);
            }
            page[word & (WORDS - 1)] ^= flipped;
        }
    }

    long[][][] freeze() {
        return pages.freeze();
    }
}
