package dev.wayslice.render.image.paint;

/** What lies under the layers of a canvas when it is not plain floor: a picture, or shaded terrain. */
public interface Underlay {
    /** Copies the opaque colour of each cell in a row. */
    void copyRow(int y, int[] colours);
}
