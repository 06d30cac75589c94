package dev.wayslice.drawing;

import dev.wayslice.api.Field;
import java.util.Arrays;

/** A field in square blocks of cells, for a drawing that has less detail than the map. */
public final class ThinnedField {
    private final Field field;
    private final int block;
    private final double[] row;

    /** Takes the smallest blocks of which at most some number lie along each side. */
    public ThinnedField(Field field, int mostBlocks) {
        this.field = field;
        block = (Math.max(field.grid().width(), field.grid().height()) - 1) / mostBlocks + 1;
        row = new double[field.grid().width()];
    }

    /** Returns the side of a block in cells. The last column and row of blocks may overhang the map. */
    public int block() {
        return block;
    }

    /** Returns the number of columns of blocks. */
    public int width() {
        return (row.length - 1) / block + 1;
    }

    /** Returns the number of rows of blocks. */
    public int height() {
        return (field.grid().height() - 1) / block + 1;
    }

    /** Copies the least cost in each block of a row, so that thin walls leave no holes. */
    public void copyRow(int blockY, double[] costs) {
        DrawingInterrupts.check();
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        for (int y = blockY * block;
                y < Math.min((blockY + 1) * block, field.grid().height());
                y++) {
            field.copyCosts(y, row, 0);
            for (int x = 0; x < row.length; x++) {
                costs[x / block] = Math.min(costs[x / block], row[x]);
            }
        }
    }
}
