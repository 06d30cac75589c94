package dev.wayslice.render.image.paint;

import dev.wayslice.api.Grid;
import dev.wayslice.drawing.TerrainShading;

/** Floor that is darker where it costs more. */
final class TerrainUnderlay implements Underlay {
    private final TerrainShading shading;
    private final byte[] shades;
    private final int[] palette = new int[TerrainShading.SHADES];

    TerrainUnderlay(Grid grid) {
        shading = new TerrainShading(grid);
        shades = new byte[grid.width()];
        for (int shade = 0; shade < palette.length; shade++) {
            palette[shade] = TerrainShading.colour(shade);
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
