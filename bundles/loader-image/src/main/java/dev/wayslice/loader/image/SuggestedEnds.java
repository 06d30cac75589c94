package dev.wayslice.loader.image;

import dev.wayslice.api.Point;
import dev.wayslice.loader.image.layout.MazeLayout;
import dev.wayslice.loader.image.tone.Hue;
import dev.wayslice.loader.image.tone.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The ends that a picture suggests: its two marks, else its two openings, else one of each.
 *
 * @param start the start, if it is clear
 * @param goal the goal, if it is clear
 * @param candidates the marks and openings, where they do not make a pair
 * @param source where the pair came from, or ""
 */
record SuggestedEnds(@Nullable Point start, @Nullable Point goal, List<Point> candidates, String source) {
    /** Chooses among marks that are given in cells. In a saved map even a single mark is all that was meant. */
    static SuggestedEnds choose(List<Mark> all, MazeLayout layout, boolean saved) {
        List<Point> openings = saved && !all.isEmpty() ? List.of() : layout.openings();
        List<Mark> marks = all.size() == 2 || saved ? all : withoutOrnaments(all, layout, openings);
        List<Point> points = centres(marks);
        if (marks.size() == 2) {
            String source = "the ends are the " + name(marks.get(0)) + " mark and the " + name(marks.get(1)) + " one";
            return new SuggestedEnds(points.get(0), points.get(1), List.of(), source);
        }
        if (marks.isEmpty() && openings.size() == 2) {
            return new SuggestedEnds(openings.get(0), openings.get(1), List.of(), "the ends are the two openings");
        }
        points.addAll(openings);
        if (marks.size() != 1 || points.size() > 2) {
            return new SuggestedEnds(null, null, points, "");
        }
        Point other = openings.isEmpty() ? null : openings.get(0);
        String source = other == null ? "" : "the ends are the " + name(marks.get(0)) + " mark and the only opening";
        return marks.get(0).hue() == Hue.GREEN
                ? new SuggestedEnds(points.get(0), other, List.of(), source)
                : new SuggestedEnds(other, points.get(0), List.of(), source);
    }

    /** Leaves out the blobs that lie outside the maze, where it has ends without them. */
    private static List<Mark> withoutOrnaments(List<Mark> marks, MazeLayout layout, List<Point> openings) {
        List<Mark> inside = new ArrayList<>();
        for (Mark mark : marks) {
            if (layout.holds(mark.box().centre())) {
                inside.add(mark);
            }
        }
        return inside.size() == 2 || (inside.isEmpty() && layout.mazeCount() > 0 && openings.size() != 1)
                ? inside
                : marks;
    }

    static List<Point> centres(List<Mark> marks) {
        List<Point> centres = new ArrayList<>();
        for (Mark mark : marks) {
            centres.add(mark.box().centre());
        }
        return centres;
    }

    private static String name(Mark mark) {
        return mark.hue().name().toLowerCase(Locale.ROOT);
    }
}
