package dev.wayslice.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static final Rules NEVER = Rules.eightMoves();

    @Test
    void sightPassesACornerOnlyAsADiagonalStepMay() {
        Grid oneSide = Grid.builder(4, 2).block(2, 0).cost(2, 1, 9).build();
        Grid bothSides = oneSide.toBuilder().block(1, 1).build();
        Point from = new Point(0, 0);
        Point to = new Point(3, 1);

        assertThat(NEVER.hasLineOfSight(oneSide, from, to)).isFalse();
        assertThat(NEVER.withCornerCutting(CornerCutting.ONE).hasLineOfSight(oneSide, from, to))
                .isTrue();
        assertThat(NEVER.withCornerCutting(CornerCutting.ONE).hasLineOfSight(bothSides, from, to))
                .isFalse();
        assertThat(NEVER.withCornerCutting(CornerCutting.ALWAYS).hasLineOfSight(bothSides, from, to))
                .isTrue();
        assertThat(NEVER.hasLineOfSight(oneSide, new Point(2, 0), from)).isFalse();
        assertThat(NEVER.hasLineOfSight(oneSide, from, new Point(-1, 0))).isFalse();
    }

    @Test
    void aLineIsClearIfItTouchesNoWallsSquare() {
        Random random = new Random(1);
        for (int trial = 0; trial < 3000; trial++) {
            Point from = new Point(random.nextInt(9), random.nextInt(9));
            Point to = new Point(random.nextInt(9), random.nextInt(9));
            int x = random.nextInt(9);
            int y = random.nextInt(9);
            boolean touches = new Line2D.Double(from.x(), from.y(), to.x(), to.y())
                    .intersects(x - 0.501, y - 0.501, 1.002, 1.002);

            assertThat(NEVER.hasLineOfSight(Grid.builder(9, 9).block(x, y).build(), from, to))
                    .as("trial %d", trial)
                    .isEqualTo(!touches);
        }
    }
}
