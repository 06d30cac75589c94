package dev.wayslice.render.image.png;

import ar.com.hjg.pngj.IImageLine;

/** Hands PNGJ one row after another, packed straight into its buffer. */
abstract class PngLine implements IImageLine {
    private int nextRow;

    /** Writes a row's pixels from index 1; index 0 is the filter's. */
    abstract void pack(int y, byte[] raw);

    @Override
    public final void writeToPngRaw(byte[] raw) {
        pack(nextRow++, raw);
    }

    @Override
    public final void readFromPngRaw(byte[] raw, int length, int offset, int step) {
        throw new UnsupportedOperationException("This line is only for writing.");
    }

    @Override
    public final void endReadFromPngRaw() {
        throw new UnsupportedOperationException("This line is only for writing.");
    }
}
