package dev.wayslice.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GridEditsTest {
    private static final double[] COSTS = {1, 1, 2, 256, 257, 0.5, 0.1, 1e300};
    private static final int[][] SIZES = {{1, 1}, {1, 9000}, {9000, 2}, {64, 70}, {301, 259}, {7, 5}};

    /** A grid beside plain arrays that have had the same edits. */
    private record State(Grid grid, Model model) {}

    private static final class Model {
        double[] ground;
        char[] kind;

        double cost(int cell) {
            return kind[cell] == 0 ? ground[cell] : Double.POSITIVE_INFINITY;
        }
    }

    @Test
    void branchingEditsAgreeWithPlainArrays() {
        Random random = new Random(1);
        for (int[] size : SIZES) {
            Model blank = new Model();
            blank.ground = new double[size[0] * size[1]];
            blank.kind = new char[blank.ground.length];
            Arrays.fill(blank.ground, 1);
            GridBuilder builder = Grid.builder(size[0], size[1]);
            List<State> states = new ArrayList<>(List.of(new State(builder.build(), blank)));
            for (int round = 0; round < 40; round++) {
                State parent = states.get(states.size() - 1);
                if (random.nextBoolean()) {
                    parent = states.get(random.nextInt(states.size()));
                    builder = parent.grid().toBuilder();
                }
                Model model = new Model();
                model.ground = parent.model().ground.clone();
                model.kind = parent.model().kind.clone();
                for (int edits = random.nextInt(4); edits >= 0; edits--) {
                    edit(builder, model, size[0], size[1], random);
                }
                states.add(new State(builder.build(), model));
            }
            for (State state : states) {
                checkCells(state);
                checkChanges(state, states.get(random.nextInt(states.size())));
            }
        }
    }

    private static void edit(GridBuilder builder, Model model, int width, int height, Random random) {
        int x = random.nextInt(width);
        int y = random.nextInt(height);
        int cell = (y * width) + x;
        double cost = COSTS[random.nextInt(COSTS.length)];
        int kind = random.nextInt(5);
        if (kind == 0) {
            builder.fence(x, y);
            model.kind[cell] = 'f';
        } else if (kind == 1) {
            builder.groundCost(x, y, cost);
            model.ground[cell] = cost;
        } else if (kind == 2) {
            double[] row = new double[width];
            for (int i = 0; i < width; i++) {
                boolean wall = random.nextInt(9) == 0;
                row[i] = wall ? Double.POSITIVE_INFINITY : cost;
                model.kind[(y * width) + i] = wall ? 'w' : 0;
                model.ground[(y * width) + i] = wall ? model.ground[(y * width) + i] : cost;
            }
            builder.costs(y, row, 0);
        } else {
            Point far = new Point(random.nextInt(x, width), random.nextInt(y, height));
            if (kind == 3) {
                builder.block(new Point(x, y), far);
            } else {
                builder.clear(new Point(x, y), far);
            }
            for (int row = y; row <= far.y(); row++) {
                Arrays.fill(model.kind, (row * width) + x, (row * width) + far.x() + 1, kind == 3 ? 'w' : 0);
            }
        }
    }

    private static void checkCells(State state) {
        Grid grid = state.grid();
        double[] expected = new double[state.model().ground.length];
        Arrays.setAll(expected, state.model()::cost);
        double[] found = new double[expected.length];
        for (int y = 0; y < grid.height(); y++) {
            int split = y * 37 % grid.width();
            grid.copyCosts(0, y, split, found, y * grid.width());
            grid.copyCosts(split, y, grid.width() - split, found, (y * grid.width()) + split);
            assertEquals(grid.isWall(split, y), ((grid.wallWord(split / 64, y) >>> split) & 1) != 0);
        }
        assertArrayEquals(expected, found);
        Arrays.setAll(found, cell -> grid.cost(cell % grid.width(), cell / grid.width()));
        assertArrayEquals(expected, found);
        double[] floor = Arrays.stream(expected).filter(Double::isFinite).toArray();
        assertEquals(floor.length, grid.floorCells());
        assertEquals(Arrays.stream(floor).min().orElse(1), grid.cheapestCost());
        assertEquals(Arrays.stream(floor).max().orElse(1), grid.dearestCost());
    }

    private static void checkChanges(State one, State other) {
        int[] found = new int[one.model().ground.length];
        for (Area area : one.grid().changesFrom(other.grid(), Integer.MAX_VALUE).orElseThrow()) {
            for (int y = area.top(); y <= area.bottom(); y++) {
                for (int x = area.left(); x <= area.right(); x++) {
                    found[(y * one.grid().width()) + x]++;
                }
            }
        }
        int[] expected = new int[found.length];
        Model a = one.model();
        Model b = other.model();
        Arrays.setAll(expected, cell -> a.cost(cell) != b.cost(cell) || a.kind[cell] != b.kind[cell] ? 1 : 0);
        assertArrayEquals(expected, found);
    }

    @Test
    void aRectangleIsOneAreaAndStrangersHaveNoChanges() {
        Grid open = Grid.builder(300, 300).build();
        Grid shut = open.withBlocked(new Point(60, 5), new Point(200, 250));
        assertEquals(Optional.of(List.of(new Area(60, 5, 200, 250))), shut.changesFrom(open, 1));
        assertEquals(Optional.empty(), shut.changesFrom(open, 0));
        assertEquals(Optional.empty(), open.changesFrom(Grid.builder(300, 300).build(), 9));
    }

    @Test
    void costsTakeTheNarrowestExactType() {
        for (double[] costAndBytes : new double[][] {{256, 1}, {0.5, 4}, {0.1, 8}}) {
            double[] row = new double[1024];
            Arrays.fill(row, costAndBytes[0]);
            Grid grid = Grid.builder(1024, 1).costs(0, row, 0).build();
            assertEquals(128 + (1024 * (long) costAndBytes[1]), grid.bytes());
            assertTrue(grid.isUniform());
        }
    }

    @Test
    void anEditDoesNotKeepItsParentAlive() {
        Grid grid = Grid.builder(100, 100).cost(3, 3, 2).build();
        WeakReference<Grid> parent = new WeakReference<>(grid);
        grid = grid.withBlocked(new Point(1, 1), new Point(1, 1));
        System.gc();
        assertNull(parent.get());
        assertTrue(grid.isWall(1, 1));
    }
}
