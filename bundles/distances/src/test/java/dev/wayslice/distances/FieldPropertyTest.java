package dev.wayslice.distances;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.wayslice.api.Field;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.field.FieldPlanner;
import dev.wayslice.api.field.FieldQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FieldPropertyTest {
    private final FieldPlanner planner = FieldPlanner.create();

    @Test
    void everyCellAgreesWithPlainDijkstra() {
        checkFields(0, 80);
    }

    @Test
    void updatesAgreeWithPlainDijkstraAndLeaveOlderFieldsAlone() {
        checkUpdates(0, 15);
    }

    @Test
    @Tag("slow")
    void manyMoreMapsAgree() {
        checkFields(80, 250 * Cases.ROUNDS);
        checkUpdates(15, 70 * Cases.ROUNDS);
    }

    private void checkFields(int firstSeed, int endSeed) {
        for (int seed = firstSeed; seed < endSeed; seed++) {
            FieldQuery query = query(new Random(seed));
            check(planner.field(query), query, seed);
        }
    }

    private void checkUpdates(int firstSeed, int endSeed) {
        for (int seed = firstSeed; seed < endSeed; seed++) {
            Random random = new Random(-seed);
            FieldQuery query = query(random);
            List<Field> fields = new ArrayList<>(List.of(planner.field(query)));
            for (int edit = 0; edit < 5; edit++) {
                Field parent = fields.get(random.nextBoolean() ? edit : random.nextInt(fields.size()));
                fields.add(planner.update(parent, edited(random, parent.grid(), query)));
            }
            for (Field field : fields) {
                check(field, query, seed);
            }
        }
    }

    private static FieldQuery query(Random random) {
        Query template = Cases.template(random);
        List<Point> ends = Cases.points(random, template.grid(), random.nextBoolean() ? 1 : 1 + random.nextInt(9));
        FieldQuery query = random.nextBoolean() ? FieldQuery.to(template, ends) : FieldQuery.from(template, ends);
        return random.nextInt(4) == 0 ? query.withLimit(70 * random.nextDouble()) : query;
    }

    private static Grid edited(Random random, Grid grid, FieldQuery query) {
        GridBuilder edited = grid.toBuilder();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            Point corner = new Point(random.nextInt(grid.width()), random.nextInt(grid.height()));
            Point opposite = new Point(
                    Math.min(grid.width() - 1, corner.x() + random.nextInt(1 + random.nextInt(12))),
                    Math.min(grid.height() - 1, corner.y() + random.nextInt(1 + random.nextInt(12))));
            switch (random.nextInt(grid.isUniform() ? 17 : 24) / 8) {
                case 0 -> edited.block(corner, opposite);
                case 1 -> edited.clear(corner, opposite);
                default -> edited.cost(corner.x(), corner.y(), Math.pow(10, 4 * random.nextDouble() - 2));
            }
        }
        query.ends().forEach(end -> edited.clear(end.x(), end.y()));
        for (Link link : query.template().links()) {
            edited.clear(link.from(), link.from()).clear(link.to(), link.to());
        }
        return edited.build();
    }

    private static void check(Field field, FieldQuery query, int seed) {
        Reference right = new Reference(query.template().withGrid(field.grid()), query.ends(), query.isTowardsGoals());
        assertDoesNotThrow(() -> right.check(field, query.limit()), "seed " + seed);
    }
}
