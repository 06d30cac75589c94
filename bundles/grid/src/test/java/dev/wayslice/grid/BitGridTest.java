package dev.wayslice.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wayslice.api.Grid;
import dev.wayslice.testkit.RandomMaps;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitGridTest {
    @ParameterizedTest
    @CsvSource({"1,1,0", "63,65,0.3", "64,64,0.01", "65,128,0.99", "200,3,0.01", "128,70,0.5"})
    void everyScanAgreesWithTheCells(int width, int height, double density) {
        Grid grid = RandomMaps.noise(new Random(width), width, height, density);
        BitGrid bits = BitGrid.of(grid);
        BitGrid turned = bits.transposed();
        for (int y = -1; y <= height; y++) {
            for (int x = -1; x <= width; x++) {
                assertEquals(grid.isWall(x, y), bits.isWall(x, y));
                assertEquals(grid.isWall(x, y), turned.isWall(y, x));
                for (int bit = 0; bit < 64; bit++) {
                    assertEquals(grid.isWall(x + bit, y), (bits.window(x, y) >>> bit & 1) != 0);
                }
                assertEquals(scan(grid, x, y, 1, true), bits.nextWall(x, y));
                assertEquals(scan(grid, x, y, -1, true), bits.previousWall(x, y));
                assertEquals(scan(grid, x, y, 1, false), bits.nextFloor(x, y));
            }
        }
    }

    private static int scan(Grid grid, int from, int y, int step, boolean wall) {
        int x = from;
        while (grid.isWall(x, y) != wall && x < grid.width()) {
            x += step;
        }
        return x;
    }
}
