package dev.wayslice.render.image;

import dev.wayslice.api.Grid;
import dev.wayslice.drawing.Shading;

/** Floor that is darker where it costs more. */
final class Terrain implements Ground {
    private final Shading shading;
    private final byte[] shades;
    private final int[] palette = new int[Shading.SHADES];

    Terrain(Grid grid) {
        shading = new Shading(grid);
        shades = new byte[grid.width()];
        for (int shade = 0; shade < palette.length; shade++) {
            palette[shade] = Shading.colour(shade);
        }
    }

    @Override
    public void copyRow(int y, int[] colours) {
        shading.copyRow(y, shades);
        for (int x = 0; x < shades.length; x++) {
            colours[x] = palette[shades[x]];
        }
    }
}
