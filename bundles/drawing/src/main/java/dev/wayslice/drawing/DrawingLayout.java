package dev.wayslice.drawing;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Result;
import dev.wayslice.api.Slices;
import dev.wayslice.api.SourcePicture;
import dev.wayslice.api.Trace;
import java.util.Optional;

/** How large a drawing is, and whether it is drawn as a board of cells or as a picture with a line on it. */
public final class DrawingLayout {
    private static final int READABLE_SIDE = 1024;
    private static final int LARGEST_CELL = 32;
    private static final int LARGEST_BOARD = 128;
    private static final int SMALLEST_RULED_CELL = 5;

    // Sweeps and cuts are enlarged until they lie this many pixels apart, as far as this side allows.
    private static final int LINE_SPACING = 4;
    private static final int DETAILED_SIDE = 4096;

    private final Drawing drawing;
    private final Grid grid;

    public DrawingLayout(Drawing drawing) {
        this.drawing = drawing;
        this.grid = drawing.grid();
    }

    /** Returns the side of a coverage route's tool in cells, or 0 for any other result. */
    public static int toolOf(Result result) {
        return result.details().get("tool") instanceof Number tool ? Math.max(1, tool.intValue()) : 0;
    }

    /** Returns the width in pixels of a coverage route's line, or 0 if its sweeps would merge and hide the area. */
    public static int sweepBrush(int tool, double pixelsPerCell) {
        double lane = tool * pixelsPerCell;
        return lane < 2 ? 0 : (int) Math.max(1, Math.min(lane / 5, Math.max(2, pixelsPerCell / 5)));
    }

    /** Returns whether a search leapt between distant nodes, so that its links show more than its cells do. */
    public static boolean hasLinks(Trace trace) {
        for (int i = 0; i < trace.size(); i++) {
            if (Math.abs(trace.x(i) - trace.parentX(i)) > 1 || Math.abs(trace.y(i) - trace.parentY(i)) > 1) {
                return true;
            }
        }
        return false;
    }

    /** Returns the number of cells along the map's longer side. */
    public int longerSide() {
        return Math.max(grid.width(), grid.height());
    }

    /** Returns the picture that has a pixel for each cell, if the map was read from one. */
    public Optional<SourcePicture> picture() {
        Optional<SourcePicture> picture = grid.reading().picture();
        return picture.isPresent() && picture.get().cellSize() == 1 ? picture : Optional.empty();
    }

    /** Returns whether the map is a small grid, whose cells are shown one by one. */
    public boolean isBoard() {
        return picture().isEmpty() && longerSide() <= LARGEST_BOARD;
    }

    /** Returns whether there are lines between cells of some size in pixels. */
    public boolean isRuled(int scale) {
        return isBoard() && scale >= SMALLEST_RULED_CELL;
    }

    /** Returns the pixels per cell at which the map fills a screen, and at least 1. */
    public int readableScale() {
        return Math.max(1, Math.min(LARGEST_CELL, READABLE_SIDE / longerSide()));
    }

    /** Returns the pixels per cell that were asked for, or else those at which everything drawn can be told apart. */
    public int scale() {
        double cellsApart = LINE_SPACING;
        Result result = drawing.result().orElse(null);
        Slices slices = drawing.slices().orElse(null);
        if (result != null && toolOf(result) > 0) {
            cellsApart = toolOf(result);
        } else if (slices != null) {
            cellsApart = cellsPerSlice(slices);
        }
        int detailed = Math.min((int) Math.ceil(LINE_SPACING / cellsApart), DETAILED_SIDE / longerSide());
        return drawing.scale().orElse(Math.max(readableScale(), detailed));
    }

    /** Returns the mean size of a slice along the axis that is cut more finely. */
    public double cellsPerSlice(Slices slices) {
        return Math.min(
                (double) grid.width() / slices.matrix().width(),
                (double) grid.height() / slices.matrix().height());
    }

    /** Returns the odd side in cells of the square that marks a corner: larger where corners are few and cells tiny. */
    public int cornerSide(Slices slices) {
        double cellsApart = Math.sqrt((double) grid.width() * grid.height() / Math.max(1, slices.cornerCount()));
        return (int) Math.min(cellsApart / 6, longerSide() / 200.0) | 1;
    }

    /** Returns the colour of the start's dot, which stands out from the route's. */
    public int startColour() {
        return isBoard() ? DrawingColours.START_ON_CELLS : DrawingColours.START;
    }

    /** Returns the colour of a route that is drawn as a line. Red on green cells would blur to brown. */
    public int lineColour() {
        boolean sweeps = drawing.result().isPresent() && toolOf(drawing.result().get()) > 0;
        return isBoard() || sweeps ? DrawingColours.LINE_ON_CELLS : DrawingColours.ROUTE;
    }

    /** Returns the radius in cells of the dot that marks an end. */
    public double dotRadius() {
        return isBoard() ? 0.38 : Math.max(0.4, longerSide() / 90.0);
    }
}
