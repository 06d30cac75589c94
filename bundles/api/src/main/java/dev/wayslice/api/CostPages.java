package dev.wayslice.api;

/**
 * Costs in {@link Pages}: the static methods read frozen groups, and an instance changes them. Each page has the
 * narrowest type that has held all its costs exactly: bytes for 1 to 256, floats, or doubles.
 */
final class CostPages {
    static final int SHIFT = 9;
    static final int CELLS = 1 << SHIFT;

    // Never written, and shared by all blank arrays.
    private static final Object[] BLANK_GROUP = Pages.filled(new Object[Pages.GROUP], Blank.PAGE);

    private final Pages<Object> pages;
    private long bytes;

    CostPages(Object[][] groups, long bytes) {
        this.pages = new Pages<>(groups);
        this.bytes = bytes;
    }

    /** Returns groups in which every cost is 1. */
    static Object[][] blank(int cells) {
        return Pages.filled(new Object[Pages.groupsFor(cells, SHIFT)][], BLANK_GROUP);
    }

    static Object page(Object[][] groups, int cell) {
        return groups[cell >>> (SHIFT + Pages.GROUP_SHIFT)][(cell >>> SHIFT) & (Pages.GROUP - 1)];
    }

    static double cost(Object[][] groups, int cell) {
        return read(page(groups, cell), cell & (CELLS - 1));
    }

    static double read(Object page, int within) {
        if (page instanceof byte[] small) {
            return (small[within] & 0xFF) + 1;
        }
        if (page instanceof float[] single) {
            return single[within];
        }
        return page instanceof double[] wide ? wide[within] : 1;
    }

    static boolean isBlank(Object page) {
        return page instanceof Blank;
    }

    static void copy(Object[][] groups, int first, double[] values, int offset, int count) {
        for (int done = 0; done < count; ) {
            int within = (first + done) & (CELLS - 1);
            int length = Math.min(count - done, CELLS - within);
            Object page = page(groups, first + done);
            if (page instanceof double[] wide) {
                System.arraycopy(wide, within, values, offset + done, length);
            } else {
                for (int i = 0; i < length; i++) {
                    values[offset + done + i] = read(page, within + i);
                }
            }
            done += length;
        }
    }

    void put(int cell, double cost) {
        if (read(pages.get(cell >>> SHIFT), cell & (CELLS - 1)) != cost) {
            write(own(cell >>> SHIFT, sizeOf(cost)), cell & (CELLS - 1), cost);
        }
    }

    /** Sets a run of costs. Where a value is infinite, the cell keeps its cost. */
    void put(int first, double[] values, int offset, int count) {
        for (int done = 0; done < count; ) {
            int within = (first + done) & (CELLS - 1);
            int length = Math.min(count - done, CELLS - within);
            Object page = pages.get((first + done) >>> SHIFT);
            int size = 0;
            for (int i = 0; i < length; i++) {
                double cost = values[offset + done + i];
                if (cost != Double.POSITIVE_INFINITY && cost != read(page, within + i)) {
                    size = Math.max(size, sizeOf(cost));
                }
            }
            if (size > 0) {
                page = own((first + done) >>> SHIFT, size);
                for (int i = 0; i < length; i++) {
                    if (values[offset + done + i] != Double.POSITIVE_INFINITY) {
                        write(page, within + i, values[offset + done + i]);
                    }
                }
            }
            done += length;
        }
    }

    long bytes() {
        return bytes;
    }

    Object[][] freeze() {
        return pages.freeze();
    }

    /** Returns a page that may be changed, and has at least so many bytes a cell. */
    private Object own(int index, int size) {
        Object page = pages.get(index);
        int had = page instanceof byte[] ? 1 : page instanceof float[] ? 4 : page instanceof double[] ? 8 : 0;
        if (had >= size && !pages.isShared(index)) {
            return page;
        }
        int wanted = Math.max(had, size);
        Object copy = wanted == 1 ? new byte[CELLS] : wanted == 4 ? new float[CELLS] : new double[CELLS];
        if (wanted == had) {
            System.arraycopy(page, 0, copy, 0, CELLS);
        } else if (wanted > 1) {
            for (int i = 0; i < CELLS; i++) {
                write(copy, i, read(page, i));
            }
        }
        bytes += (long) (wanted - had) * CELLS;
        pages.set(index, copy);
        return copy;
    }

    private static int sizeOf(double cost) {
        if (cost <= 256 && (int) cost == cost) {
            return 1;
        }
        return (float) cost == cost ? 4 : 8;
    }

    private static void write(Object page, int within, double cost) {
        if (page instanceof byte[] small) {
            small[within] = (byte) ((int) cost - 1);
        } else if (page instanceof float[] single) {
            single[within] = (float) cost;
        } else {
            ((double[]) page)[within] = cost;
        }
    }

    /** The page on which every cost is 1. */
    private enum Blank {
        PAGE
    }
}
