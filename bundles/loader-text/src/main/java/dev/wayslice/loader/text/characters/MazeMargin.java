package dev.wayslice.loader.text.characters;

import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.loader.text.common.Perimeter;
import dev.wayslice.loader.text.common.Perimeter.Gap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The spaces round a drawn maze. It is fenced across, half way from each opening to the next, so that an end in it reaches
 * its own opening and no route goes round the outside.
 */
final class MazeMargin {
    private final Grid grid;
    private final Perimeter ring;
    private final List<Point> marks;
    private final Set<Point> ends;

    /** Takes a map that has its ends, and those of them that were drawn as letters. */
    MazeMargin(Grid grid, Perimeter ring, List<Point> marks, LoadOptions options) {
        this.grid = grid;
        this.ring = ring;
        this.marks = marks;
        ends = new HashSet<>(marks);
        ends.addAll(options.ends());
    }

    /** Returns the map with its fence, if it is a maze that needs one. */
    Grid fenced() {
        List<Gap> gaps = ring.gaps();
        if (gaps.size() < 2 || !isMaze(gaps)) {
            return grid;
        }
        GridBuilder fenced = grid.toBuilder();
        boolean needed = false;
        for (int i = 0; i < gaps.size(); i++) {
            int next =
                    i + 1 < gaps.size() ? gaps.get(i + 1).first() : gaps.get(0).first() + ring.length();
            if (runsAlong(gaps.get(i).last(), next)) {
                for (Point cell : crossing(gaps.get(i).last(), next)) {
                    fenced.fence(cell.x(), cell.y());
                    needed = true;
                }
            }
        }
        return needed
                ? fenced.reading(grid.reading()
                                .withNote(Message.of(
                                        "routes stay inside the outer wall (", Option.OUTSIDE, " lifts that)")))
                        .build()
                : grid;
    }

    /** A letter that is drawn outside, and not before an opening, shows that the outside is part of the scene. */
    private boolean isMaze(List<Gap> gaps) {
        for (Point mark : marks) {
            if (ring.isOutside(mark) && gaps.stream().noneMatch(gap -> ring.isAt(gap, mark))) {
                return false;
            }
        }
        return ring.isWalled() || (marks.isEmpty() && gaps.size() == 2);
    }

    /** Returns whether there is margin all the way from one step of the ring to a later one. */
    private boolean runsAlong(int first, int last) {
        for (int step = first; step < last; step++) {
            Point outside = ring.outwards(step, 1);
            if (!grid.contains(outside.x(), outside.y())) {
                return false;
            }
        }
        return true;
    }

    /** Returns a line from the wall to the map's edge, as near to half way between two steps as the ends allow. */
    private List<Point> crossing(int first, int last) {
        for (int tries = 0; tries <= last - first; tries++) {
            int step = (first + last) / 2 + (tries % 2 == 0 ? -tries / 2 : (tries + 1) / 2);
            List<Point> line = step > first && step < last && ring.isWall(step) ? lineFrom(step) : List.of();
            if (!line.isEmpty() && line.stream().noneMatch(ends::contains)) {
                return line;
            }
        }
        return List.of();
    }

    private List<Point> lineFrom(int step) {
        List<Point> line = new ArrayList<>();
        for (Point cell = ring.outwards(step, 1);
                grid.contains(cell.x(), cell.y());
                cell = ring.outwards(step, line.size() + 1)) {
            line.add(cell);
        }
        return line;
    }
}
