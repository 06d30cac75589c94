package dev.wayslice.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final double WALL = Double.POSITIVE_INFINITY;

    @Test
    void everyGridInATreeOfEditsKeepsItsOwnCells() {
        Random random = new Random(1);
        int width = 150;
        int height = 70;
        List<Grid> grids = new ArrayList<>(List.of(Grid.builder(width, height).build()));
        // A wall is the negative of the cost that its cell last had.
        List<double[]> models = new ArrayList<>(List.of(new double[width * height]));
        Arrays.fill(models.get(0), 1);
        for (int edit = 0; edit < 120; edit++) {
            int parent = random.nextInt(grids.size());
            double[] model = models.get(parent).clone();
            Point one = new Point(random.nextInt(width), random.nextInt(height));
            Point other = new Point(random.nextInt(width), random.nextInt(height));
            if (edit % 3 == 0) {
                model[one.y() * width + one.x()] = 0.5 + random.nextInt(4);
                grids.add(grids.get(parent).toBuilder()
                        .cost(one.x(), one.y(), model[one.y() * width + one.x()])
                        .build());
            } else {
                boolean wall = edit % 3 == 1;
                for (int y = Math.min(one.y(), other.y()); y <= Math.max(one.y(), other.y()); y++) {
                    for (int x = Math.min(one.x(), other.x()); x <= Math.max(one.x(), other.x()); x++) {
                        model[y * width + x] = Math.copySign(model[y * width + x], wall ? -1 : 1);
                    }
                }
                Grid before = grids.get(parent);
                grids.add(wall ? before.withBlocked(one, other) : before.withCleared(one, other));
            }
            models.add(model);
        }

        for (int i = 0; i < grids.size(); i++) {
            assertHolds(grids.get(i), models.get(i));
        }
    }

    private static void assertHolds(Grid grid, double[] model) {
        double[] expected =
                Arrays.stream(model).map(cost -> cost < 0 ? WALL : cost).toArray();
        double[] copied = new double[model.length];
        double[] read = new double[model.length];
        for (int y = 0; y < grid.height(); y++) {
            grid.copyCosts(y, copied, y * grid.width());
        }
        Arrays.setAll(read, cell -> grid.cost(cell % grid.width(), cell / grid.width()));
        double[] floor = Arrays.stream(model)
                .filter(cost -> cost > 0)
                .distinct()
                .sorted()
                .toArray();

        assertThat(Arrays.mismatch(copied, expected)).isEqualTo(-1);
        assertThat(Arrays.mismatch(read, expected)).isEqualTo(-1);
        assertThat(grid.isUniform()).isEqualTo(floor.length <= 1);
        assertThat(grid.cheapestCost()).isEqualTo(floor.length == 0 ? 1 : floor[0]);
    }

    @Test
    void aBuilderThatGoesOnLeavesTheBuiltGridAlone() {
        GridBuilder builder = Grid.builder(3, 1).cost(0, 0, 2);
        Grid built = builder.build();

        builder.cost(0, 0, 3).fence(1, 0);

        assertThat(built.cost(0, 0)).isEqualTo(2);
        assertThat(built.isWall(1, 0)).isFalse();
        assertThat(builder.build().isFence(1, 0)).isTrue();
    }

    @Test
    void anEditDropsThePictureAndKeepsTheSourceFiles() {
        Reading reading =
                Reading.none().withPicture(SourcePicture.blackOnWhite()).withSource(Path.of("a.png"));
        Grid edited = Grid.builder(2, 2).reading(reading).build().withBlocked(new Point(0, 0), new Point(0, 0));

        assertThat(edited.reading().picture()).isEmpty();
        assertThat(edited.reading().sources()).containsExactly(Path.of("a.png").toAbsolutePath());
    }

    @Test
    void aSizeIsRefusedOnlyPastItsLimits() {
        Grid.checkSize(40_000, 50_000);

        assertThatThrownBy(() -> Grid.checkSize(40_000, 50_001)).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> Grid.checkSize(10_000_001, 1)).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> Grid.checkSize(0, 1)).isInstanceOf(RefusedException.class);
    }

    @Test
    void aTurnedFrameConvertsBothWays() {
        WorldFrame frame = WorldFrame.of(0.5, 10, 20, Math.PI / 2, 4);
        Point cell = new Point(2, 3);

        assertThat(frame.worldX(cell)).isEqualTo(9.75);
        assertThat(frame.worldY(cell)).isEqualTo(21.25);
        assertThat(frame.cellAt(9.75, 21.25)).isEqualTo(cell);
    }

    @Test
    void hasNoFenceOnceItsLastFenceCellIsClearedOrWalled() {
        Grid fenced = Grid.builder(130, 70).fence(63, 0).fence(129, 69).build();
        Grid half = fenced.toBuilder().clear(63, 0).build();
        Grid none = half.toBuilder().block(129, 69).build();

        assertThat(fenced.hasFence()).isTrue();
        assertThat(half.hasFence()).isTrue();
        assertThat(none.hasFence()).isFalse();
        assertThat(none.toBuilder().fence(5, 5).build().hasFence()).isTrue();
    }
}
