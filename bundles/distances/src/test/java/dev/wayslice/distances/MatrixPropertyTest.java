package dev.wayslice.distances;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wayslice.api.Matrix;
import dev.wayslice.api.Point;
import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.grid.hubs.HubAccess;
import dev.wayslice.grid.hubs.HubIndex;
import dev.wayslice.testkit.RandomMaps;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MatrixPropertyTest {
    private final Pathfinder pathfinder = Pathfinder.create();
    private final MatrixPlanner planner = new MatrixService(pathfinder);

    @Test
    void rowsAndColumnsAgreeWithPlainDijkstra() {
        checkMatrices(0, 40);
    }

    @Test
    void rowsFromHubLabelsAgreeWithPlainDijkstra() {
        checkLabelledMaps(0, 20);
    }

    @Test
    @Tag("slow")
    void manyMoreMapsAgree() {
        checkMatrices(40, 150 * Cases.ROUNDS);
        checkLabelledMaps(20, 100 * Cases.ROUNDS);
    }

    private void checkMatrices(int firstSeed, int endSeed) {
        for (int seed = firstSeed; seed < endSeed; seed++) {
            Random random = new Random(seed);
            check(Cases.template(random), random, seed);
        }
    }

    private void checkLabelledMaps(int firstSeed, int endSeed) {
        int labelled = 0;
        for (int seed = firstSeed; seed < endSeed; seed++) {
            Random random = new Random(seed);
            Query template = Cases.template(random);
            if (template.grid().isUniform() || template.grid().floorCells() < 1500) {
                labelled += checkLabels(template, random, seed) ? 1 : 0;
            }
        }
        assertTrue(labelled > (endSeed - firstSeed) / 5, "too few maps had labels");
    }

    private boolean checkLabels(Query template, Random random, int seed) {
        HubIndex hubs = ((HubAccess) pathfinder).hubs(template, Double.POSITIVE_INFINITY);
        if (hubs == null) {
            return false;
        }
        List<Point> points = Cases.points(random, template.grid(), 6);
        List<Point> targets = RandomMaps.floor(template.grid());
        double[][] rows = MatrixService.rowsFromLabels(hubs, template.links(), points, targets, Progress.NONE);
        for (int row = 0; row < rows.length; row++) {
            Reference right = new Reference(template, List.of(points.get(row)), false);
            assertEquals(targets.size(), rows[row].length);
            for (int column = 0; column < targets.size(); column++) {
                Reference.assertCost(right.cost(targets.get(column)), rows[row][column], "seed " + seed);
            }
        }
        return true;
    }

    private void check(Query template, Random random, int seed) {
        List<Point> points = Cases.points(random, template.grid(), random.nextInt(8));
        List<Point> targets =
                random.nextInt(3) == 0 ? points : Cases.points(random, template.grid(), random.nextInt(12));
        Matrix matrix = planner.matrix(template, points, targets, Progress.NONE);
        for (int row = 0; row < points.size(); row++) {
            Reference right = new Reference(template, List.of(points.get(row)), false);
            for (int column = 0; column < targets.size(); column++) {
                Reference.assertCost(right.cost(targets.get(column)), matrix.cost(row, column), "seed " + seed);
            }
        }
    }
}
