package dev.wayslice.render.image;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Slices;
import dev.wayslice.drawing.Colours;
import dev.wayslice.drawing.Layout;
import dev.wayslice.drawing.Mask;
import dev.wayslice.drawing.Walls;

/** Paints the cuts and corners over their map. Cuts stay off the walls, which a dense set of them would hide. */
final class SlicePainter {
    private SlicePainter() {}

    static void paint(Canvas canvas, Grid grid, Layout layout, Slices slices) {
        Lattice cuts = new Lattice(canvas.width());
        for (int column = 1; column < slices.matrix().width(); column++) {
            cuts.addColumn(slices.columnStart(column) * canvas.scale());
        }
        for (int row = 1; row < slices.matrix().height(); row++) {
            cuts.addRow(slices.rowStart(row) * canvas.scale());
        }
        canvas.paint(new Difference(cuts, canvas.pixelsOf(Walls.of(grid)), canvas.width()), Colours.CUT);
        canvas.paintCells(Mask.cornersOf(grid, slices, layout.cornerSide(slices)), Colours.CORNER);
    }
}
