package dev.wayslice.loader.image;

import dev.wayslice.api.Point;
import dev.wayslice.loader.image.layout.MazeLayout;
import dev.wayslice.loader.image.tone.Hue;
import dev.wayslice.loader.image.tone.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Chooses a picture's ends among its marks and openings, by the first {@link Rule} that fits. */
final class EndChoice {
    /** A mark or a given end is at an opening if it is within this many corridors of it, or outside the maze. */
    private static final double AT_OPENING = 1.5;

    /** With more openings than this, none is dismissed as a notch. */
    private static final int MOST_WITH_NOTCHES = 8;

    /** A body with no more of its outline open than this is surely a maze, and no heap of obstacles. */
    private static final double MOST_OPEN_IF_WELL_WALLED = 0.08;

    private final MazeLayout layout;
    private final List<Point> given;
    private final boolean saved;
    private final List<Point> openings;
    private final List<Mark> marks;

    /** Takes marks in cells, and the user's ends. In a saved map even a single mark is all that was meant. */
    EndChoice(List<Mark> all, MazeLayout layout, List<Point> given, boolean saved) {
        this.layout = layout;
        this.given = given;
        this.saved = saved;
        openings = saved && !all.isEmpty() ? List.of() : layout.openings();
        marks = (all.size() == 2 && !areBesideTheMaze(all)) || saved ? all : withoutOrnaments(all);
    }

    /** Returns whether two blobs lie outside a well-walled maze and nearest the same opening, as those of a logo do. */
    private boolean areBesideTheMaze(List<Mark> pair) {
        Point one = pair.get(0).place();
        Point other = pair.get(1).place();
        return openings.size() == 2
                && layout.openShare() <= MOST_OPEN_IF_WELL_WALLED
                && !layout.holds(one)
                && !layout.holds(other)
                && isNearerTheFirstOpening(one) == isNearerTheFirstOpening(other);
    }

    private boolean isNearerTheFirstOpening(Point point) {
        return Math.hypot(
                        point.x() - openings.get(0).x(),
                        point.y() - openings.get(0).y())
                < Math.hypot(
                        point.x() - openings.get(1).x(),
                        point.y() - openings.get(1).y());
    }

    /** Leaves out the blobs that lie outside the maze, where it has ends without them. */
    private List<Mark> withoutOrnaments(List<Mark> all) {
        List<Mark> inside = new ArrayList<>();
        for (Mark mark : all) {
            if (layout.holds(mark.place())) {
                inside.add(mark);
            }
        }
        return inside.size() == 2 || (inside.isEmpty() && layout.mazeCount() > 0 && openings.size() != 1)
                ? inside
                : all;
    }

    SuggestedEnds choose() {
        for (Rule rule : Rule.values()) {
            SuggestedEnds ends =
                    switch (rule) {
                        case TWO_MARKS -> twoMarks();
                        case TWO_OPENINGS -> marks.isEmpty() ? both(openings, "the ends are the two openings") : null;
                        case TWO_OPENINGS_AND_NOTCHES -> openingsThatLeadIn();
                        case MARK_AT_ONE_OF_TWO_OPENINGS -> markAndFarOpening();
                        case ONE_OPENING_AND_NOTHING_WITHIN -> oneOpening();
                        case ONE_MARK -> oneMark();
                    };
            if (ends != null) {
                return ends;
            }
        }
        List<Point> candidates = Mark.places(marks);
        candidates.addAll(openings);
        return new SuggestedEnds(null, null, candidates, "", false);
    }

    private @Nullable SuggestedEnds twoMarks() {
        return marks.size() != 2 || areJoinedRoundTheMaze()
                ? null
                : both(
                        Mark.places(marks),
                        "the ends are the " + name(marks.get(0)) + " mark and the " + name(marks.get(1)) + " one");
    }

    /** Returns why two marks that were taken for the ends may be something else, such as a player or coins, or "". */
    String doubt() {
        if (saved || twoMarks() == null) {
            return "";
        }
        if (marks.get(0).hasRivals()) {
            return "the largest of several coloured things";
        }
        boolean passesOverOpenings = openings.size() == 2
                && layout.openShare() <= MOST_OPEN_IF_WELL_WALLED
                && marks.stream()
                        .noneMatch(mark -> isAt(mark.place(), openings.get(0)) || isAt(mark.place(), openings.get(1)));
        return passesOverOpenings ? "preferred to the two openings" : "";
    }

    /** Without two openings there is no fence, so a route between marks in the margin would never enter the maze. */
    private boolean areJoinedRoundTheMaze() {
        return !saved
                && openings.size() < 2
                && layout.openShare() <= MOST_OPEN_IF_WELL_WALLED
                && !layout.holds(marks.get(0).place())
                && !layout.holds(marks.get(1).place());
    }

    /** Returns whether the given ends are both outside a maze, or at its opening, and it has no second opening. */
    boolean areGivenRoundTheMaze() {
        if (saved || given.size() < 2 || openings.size() != 1 || layout.openShare() > MOST_OPEN_IF_WELL_WALLED) {
            return false;
        }
        boolean isOneOutside = false;
        for (Point end : given) {
            if (!isAt(end, openings.get(0)) && !layout.isOnOutline(end)) {
                return false;
            }
            isOneOutside |= !layout.isWithin(AT_OPENING, end, openings.get(0));
        }
        return isOneOutside;
    }

    private static @Nullable SuggestedEnds both(List<Point> ends, String source) {
        return ends.size() == 2 ? SuggestedEnds.pair(ends.get(0), ends.get(1), source) : null;
    }

    private @Nullable SuggestedEnds openingsThatLeadIn() {
        return marks.isEmpty() && given.size() < 2 && openings.size() > 2 && openings.size() <= MOST_WITH_NOTCHES
                ? both(layout.openingsThatLeadIn(), "the ends are the two openings that lead into the maze")
                : null;
    }

    private @Nullable SuggestedEnds markAndFarOpening() {
        if (marks.size() != 1 || openings.size() != 2) {
            return null;
        }
        Mark mark = marks.get(0);
        boolean atFirst = isAt(mark.place(), openings.get(0));
        return atFirst == isAt(mark.place(), openings.get(1))
                ? null
                : markAnd(
                        openings.get(atFirst ? 1 : 0), "the ends are the " + name(mark) + " mark and the far opening");
    }

    /** A loader is not told whether a given end is the start or the goal, so the other end is suggested as both. */
    private @Nullable SuggestedEnds oneOpening() {
        if (openings.size() != 1 || marks.size() > 1) {
            return null;
        }
        Point opening = openings.get(0);
        if (marks.size() == 1 && !isAt(marks.get(0).place(), opening)) {
            return null;
        }
        if (given.size() == 1 && !isAt(given.get(0), opening)) {
            return SuggestedEnds.pair(opening, opening, "the other end is the only opening");
        }
        Point centre = given.size() < 2 ? layout.evidentCentre() : null;
        if (centre == null) {
            // An end that is given at the opening must not be paired with it.
            return given.size() == 1
                            && layout.holds(given.get(0))
                            && !given.get(0).equals(opening)
                    ? SuggestedEnds.pair(opening, opening, "the other end is the only opening")
                    : SuggestedEnds.pair(given.size() == 1 ? null : opening, null, "the start is the only opening");
        }
        return given.isEmpty()
                ? new SuggestedEnds(opening, centre, List.of(), "the ends are the only opening and the centre", true)
                : new SuggestedEnds(centre, centre, List.of(), "the other end is the maze's centre", true);
    }

    private @Nullable SuggestedEnds oneMark() {
        if (marks.size() != 1 || openings.size() > 1) {
            return null;
        }
        return openings.isEmpty()
                ? markAnd(null, "")
                : markAnd(openings.get(0), "the ends are the " + name(marks.get(0)) + " mark and the only opening");
    }

    private SuggestedEnds markAnd(@Nullable Point other, String source) {
        Mark mark = marks.get(0);
        return mark.hue() == Hue.GREEN
                ? SuggestedEnds.pair(mark.place(), other, source)
                : SuggestedEnds.pair(other, mark.place(), source);
    }

    private boolean isAt(Point point, Point opening) {
        return !layout.holds(point) || layout.isWithin(AT_OPENING, point, opening);
    }

    private static String name(Mark mark) {
        return mark.hue().name().toLowerCase(Locale.ROOT);
    }

    /** The ways in which a picture shows its ends, clearest first. */
    private enum Rule {
        TWO_MARKS,
        TWO_OPENINGS,
        /** The other gaps in the outer wall lead only into pockets. */
        TWO_OPENINGS_AND_NOTCHES,
        MARK_AT_ONE_OF_TWO_OPENINGS,
        /** The other end is the one that the user gave, or else an evident centre. */
        ONE_OPENING_AND_NOTHING_WITHIN,
        /** The other end is the only opening, if there is one. */
        ONE_MARK
    }
}
