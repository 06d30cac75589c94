package dev.wayslice.drawing;

/** The colours of a route's stops and jumps, as {@code 0xRRGGBB}. */
public final class StopColours {
    /** A stop's dot, on which its number is white. */
    public static final int STOP = 0x7A2FC0;

    /** The dashed arrow of a jump. */
    public static final int JUMP = 0xD0189A;

    private StopColours() {}
}
