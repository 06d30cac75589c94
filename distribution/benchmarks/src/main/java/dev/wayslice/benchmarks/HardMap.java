package dev.wayslice.benchmarks;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import java.util.Locale;
import java.util.Random;

/** Generated maps on which preparing costs much or gains little, so that a poor choice of strategy shows. */
enum HardMap {
    /** Long diagonal walls with a gap at alternate ends: few corners, each with very many links. */
    DIAGONALS,
    /** A wall at every fourth cell of every fourth row: a quarter of the cells are corners. */
    PILLARS,
    /** One cell in a thousand is a wall: A* walks almost straight, while scans run far. */
    DOTS,
    /** One cell in four is a wall. */
    NOISE,
    /** As many cells as the square map has, within the limit on a side, in one row. */
    STRIP,
    /** The dots, with thousands of goals to each query. */
    GOALS;

    private static final int MANY_GOALS = 4096;
    private static final int WALL_SPACING = 256;
    private static final int GAP = 8;

    static HardMap named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    int goalsPerQuery() {
        return this == GOALS ? MANY_GOALS : 1;
    }

    Grid generate(int side) {
        if (this == STRIP) {
            return Grid.builder((int) Math.min(Grid.MAX_SIDE, (long) side * side), 1)
                    .build();
        }
        Random random = new Random(side);
        GridBuilder map = Grid.builder(side, side);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                if (isWall(x, y, side, random)) {
                    map.block(x, y);
                }
            }
        }
        return map.build();
    }

    private boolean isWall(int x, int y, int side, Random random) {
        return switch (this) {
            case DIAGONALS -> (x + y) % WALL_SPACING == WALL_SPACING - 1 && !isInGap(x, y, side);
            case PILLARS -> x % 4 == 1 && y % 4 == 1;
            case DOTS, GOALS -> random.nextInt(1000) == 0;
            case NOISE -> random.nextInt(4) == 0;
            case STRIP -> false;
        };
    }

    private static boolean isInGap(int x, int y, int side) {
        boolean upperEnd = (x + y) / WALL_SPACING % 2 == 0;
        return (upperEnd ? Math.min(y, side - 1 - x) : Math.min(x, side - 1 - y)) < GAP;
    }
}
