package dev.wayslice.drawing;

/** A set of cells or pixels, read a row at a time so that no drawing needs to be whole in memory. */
public interface Shape {
    /**
     * Overwrites the words with a row, in which column {@code x} is bit {@code x % 64} of word {@code x / 64}.
     *
     * @return false if the row is known to be empty, in which case the words hold anything
     */
    boolean copyRow(int y, long[] words);

    /** Sets the columns from one to another, both included, in the row that starts at an offset. */
    static void fill(long[] words, int offset, int left, int right) {
        int last = right >>> 6;
        long bits = -1L << left;
        for (int word = left >>> 6; word < last; word++) {
            words[offset + word] |= bits;
            bits = -1L;
        }
        words[offset + last] |= bits & -1L >>> ~right;
    }

    /** Returns the first column from {@code x} on that is set, or clear, or else 64 times the number of words. */
    static int next(long[] words, int x, boolean set) {
        long wanted = -1L << x;
        for (int word = x >>> 6; word < words.length; word++) {
            long bits = (set ? words[word] : ~words[word]) & wanted;
            if (bits != 0) {
                return 64 * word + Long.numberOfTrailingZeros(bits);
            }
            wanted = -1L;
        }
        return 64 * words.length;
    }
}
