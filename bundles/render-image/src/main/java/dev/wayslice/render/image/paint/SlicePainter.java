package dev.wayslice.render.image.paint;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Slices;
import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.drawing.WallShape;

/** Paints the cuts and corners over their map. Cuts stay off the walls, which a dense set of them would hide. */
final class SlicePainter {
    private SlicePainter() {}

    static void paint(Canvas canvas, Grid grid, DrawingLayout layout, Slices slices) {
        GridLines cuts = new GridLines(canvas.width());
        for (int column = 1; column < slices.matrix().width(); column++) {
            cuts.addColumn(slices.columnStart(column) * canvas.scale());
        }
        for (int row = 1; row < slices.matrix().height(); row++) {
            cuts.addRow(slices.rowStart(row) * canvas.scale());
        }
        canvas.paint(
                new ShapeDifference(cuts, canvas.pixelsOf(WallShape.of(grid)), canvas.width()), DrawingColours.CUT);
        canvas.paintCells(BitmapShape.cornersOf(grid, slices, layout.cornerSide(slices)), DrawingColours.CORNER);
    }
}
