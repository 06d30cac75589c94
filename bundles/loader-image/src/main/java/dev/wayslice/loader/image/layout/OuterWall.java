package dev.wayslice.loader.image.layout;

import dev.wayslice.api.Point;
import dev.wayslice.loader.image.mask.ConnectedComponents;
import dev.wayslice.loader.image.mask.Hull;
import dev.wayslice.loader.image.mask.LoadInterrupts;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The outer wall of a convex maze: of the pieces of wall on a page, the choice whose hull is best lined with wall. The stub
 * between two close openings adds to the lining, whereas an arrow, a word or a rule lifts the hull off the wall.
 */
final class OuterWall {
    private static final int PLACES = 400;
    private static final int ROUNDS = 2;

    /** The mean depth of the wall under the hull, in corridors, that openings and a jagged edge can explain. */
    private static final double MOST_SLACK = 0.45;

    private final PixelMask walls;
    private final int corridor;
    private final List<Hull> pieces = new ArrayList<>();
    private BitSet chosen = new BitSet();
    private Hull hull;
    private double slack;

    /** The hull's walled length less its open length. */
    private double lining = Double.NEGATIVE_INFINITY;

    /** Chooses among some of a page's parts, which come longest first, and keeps the first {@code kept} in any case. */
    OuterWall(PixelMask walls, ConnectedComponents parts, List<Integer> candidates, int kept, int corridor) {
        this.walls = walls;
        this.corridor = corridor;
        candidates.forEach(part -> pieces.add(Hull.of(parts.rowEnds(part))));
        hull = pieces.get(0);
        for (int count = kept; count <= pieces.size(); count++) {
            BitSet longest = new BitSet();
            longest.set(0, count);
            keepIfBetter(longest);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int piece = pieces.size() - 1; piece >= kept; piece--) {
                BitSet changed = (BitSet) chosen.clone();
                changed.flip(piece);
                keepIfBetter(changed);
            }
        }
    }

    private void keepIfBetter(BitSet choice) {
        LoadInterrupts.check();
        List<Point> corners = new ArrayList<>();
        choice.stream().forEach(piece -> corners.addAll(pieces.get(piece).corners()));
        Hull tried = Hull.of(corners);
        double triedSlack = Arrays.stream(tried.depths(walls, PLACES, corridor)).sum() / ((double) PLACES * corridor);
        double triedLining = tried.length() * (1 - 2 * triedSlack);
        if (triedLining >= lining) {
            lining = triedLining;
            chosen = choice;
            hull = tried;
            slack = triedSlack;
        }
    }

    /** Returns whether wall lines the hull, as it does not round scattered obstacles or a maze with a deep bay. */
    boolean isFound() {
        return slack <= MOST_SLACK;
    }

    /** Returns the pixels within the hull. */
    PixelMask extent() {
        return hull.inside(walls.frame(), -1);
    }

    /** Returns the pixels that lie deep enough in the hull to be behind the wall's outer face, however rough that is. */
    PixelMask interior() {
        int[] lined = Arrays.stream(hull.depths(walls, PLACES, corridor))
                .filter(depth -> 3 * depth < 2 * corridor)
                .sorted()
                .toArray();
        int roughness = lined[9 * lined.length / 10];
        return hull.inside(walls.frame(), roughness == 0 ? 0 : roughness + 1);
    }
}
