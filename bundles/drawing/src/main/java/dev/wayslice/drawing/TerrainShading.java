package dev.wayslice.drawing;

import dev.wayslice.api.Grid;

/** Shades terrain from the floor's colour, for a map's cheapest cells, to brown. Equal steps are equal cost ratios. */
public final class TerrainShading {
    /** The number of shades. Shade 0 is the floor's own. */
    public static final int SHADES = 16;

    private final Grid grid;
    private final double[] costs;
    private final double dearest;

    public TerrainShading(Grid grid) {
        this.grid = grid;
        costs = new double[grid.width()];
        dearest = grid.dearestCost();
    }

    /** Returns the colour of a shade. */
    public static int colour(int shade) {
        return DrawingColours.mix(DrawingColours.FLOOR, DrawingColours.DEAREST_TERRAIN, 255 * shade / (SHADES - 1));
    }

    /** Returns the highest cost of any floor cell. */
    public double dearest() {
        return dearest;
    }

    /** Copies a row's shades. Only walls and the cheapest floor have shade 0. */
    public void copyRow(int y, byte[] shades) {
        grid.copyCosts(y, costs, 0);
        double least = Math.log(grid.cheapestCost());
        double range = Math.log(dearest) - least;
        for (int x = 0; x < costs.length; x++) {
            boolean plain = costs[x] == grid.cheapestCost() || Double.isInfinite(costs[x]);
            shades[x] = (byte) (plain ? 0 : 2 + Math.round((Math.log(costs[x]) - least) / range * (SHADES - 3)));
        }
    }
}
