package dev.wayslice.distances;

import dev.wayslice.api.Matrix;
import dev.wayslice.api.Point;
import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import dev.wayslice.api.matrix.MatrixPlanner;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MatrixPropertyTest {
    private final MatrixPlanner planner = MatrixPlanner.create();

    @Test
    void rowsAndColumnsAgreeWithPlainDijkstra() {
        for (int seed = 0; seed < 150 * Cases.ROUNDS; seed++) {
            Random random = new Random(seed);
            check(Cases.template(random), random, seed);
        }
    }

    private void check(Query template, Random random, int seed) {
        List<Point> points = Cases.points(random, template.grid(), random.nextInt(8));
        List<Point> targets = random.nextInt(3) == 0 ? points : Cases.points(random, template.grid(), random.nextInt(12));
        Matrix matrix = planner.matrix(template, points, targets, Progress.NONE);
        for (int row = 0; row < points.size(); row++) {
            Reference right = new Reference(template, List.of(points.get(row)), false);
            for (int column = 0; column < targets.size(); column++) {
                Reference.assertCost(right.cost(targets.get(column)), matrix.cost(row, column), "seed " + seed);
            }
        }
    }
}
