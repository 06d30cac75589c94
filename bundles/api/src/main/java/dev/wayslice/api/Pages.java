package dev.wayslice.api;

import java.util.Arrays;

/**
 * A long array held as pages, in groups, which an edited copy shares with its original. A change copies one page, its
 * group and the list of groups, and nothing points from a copy to its original.
 *
 * <p>This is the changeable side, for a builder. {@link #freeze()} gives the groups, which never change afterwards.
 *
 * @param <P> the type of a page
 */
final class Pages<P> {
    static final int GROUP_SHIFT = 7;
    static final int GROUP = 1 << GROUP_SHIFT;

    // An array that the frozen groups do not hold in the same place is this object's own.
    private P[][] frozen;
    private P[][] groups;

    Pages(P[][] groups) {
        this.frozen = groups;
        this.groups = groups;
    }

    /** Returns how many groups hold a number of elements, in pages of {@code 1 << pageShift}. */
    static int groupsFor(long elements, int pageShift) {
        return (int) ((elements - 1) >>> (pageShift + GROUP_SHIFT)) + 1;
    }

    static <T> T[] filled(T[] array, T element) {
        Arrays.fill(array, element);
        return array;
    }

    /** Returns the first page from {@code page} on that two arrays of one size do not share, or -1. */
    static int nextUnshared(Object[][] one, Object[][] other, int page) {
        int within = page & (GROUP - 1);
        for (int group = page >>> GROUP_SHIFT; group < one.length && !same(one, other); group++) {
            Object[] ours = one[group];
            Object[] theirs = other[group];
            for (int i = same(ours, theirs) ? GROUP : within; i < GROUP; i++) {
                if (!same(ours[i], theirs[i])) {
                    return (group << GROUP_SHIFT) + i;
                }
            }
            within = 0;
        }
        return -1;
    }

    @SuppressWarnings("ReferenceEquality") // Sharing is identity.
    static boolean same(Object one, Object other) {
        return one == other;
    }

    P get(int page) {
        return groups[page >>> GROUP_SHIFT][page & (GROUP - 1)];
    }

    /** Returns whether a page must be replaced by a copy before it is changed. */
    boolean isShared(int page) {
        return same(get(page), frozen[page >>> GROUP_SHIFT][page & (GROUP - 1)]);
    }

    void set(int page, P content) {
        int group = page >>> GROUP_SHIFT;
        if (same(groups, frozen)) {
            groups = groups.clone();
        }
        if (same(groups[group], frozen[group])) {
            groups[group] = groups[group].clone();
        }
        groups[group][page & (GROUP - 1)] = content;
    }

    P[][] freeze() {
        frozen = groups;
        return groups;
    }
}
