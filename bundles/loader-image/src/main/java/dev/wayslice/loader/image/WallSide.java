package dev.wayslice.loader.image;

import dev.wayslice.api.Point;
import dev.wayslice.loader.image.layout.MazeLayout;
import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.ConnectedComponents;
import dev.wayslice.loader.image.mask.PixelMask;
import dev.wayslice.loader.image.mask.StrokeWidths;
import dev.wayslice.loader.image.tone.Mark;
import dev.wayslice.loader.image.tone.Tones;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a picture's walls are its dark side or its light one. The evidence, strongest first: the marks, which
 * side forms a maze, the user's ends, and which side is the thinner strokes. A maze comes before the ends so that an end
 * given in a wall is an error, and not a route along the walls. A plain maze in thin lines overrules even the marks.
 */
final class WallSide {
    /** One side is thinner when the other is this many times as wide. */
    private static final double THINNER = 1.5;

    /** Corridors taken for walls seldom make an outline with less than this share open. */
    private static final double TIGHT = 0.04;

    private static final int MANY_RUNS = 500_000;

    private final Tones tones;
    private final @Nullable BlockSampler blocks;
    private final @Nullable MazeLayout[] layouts = new MazeLayout[2];

    /** Takes the picture, and its blocks if it is read in those. */
    WallSide(Tones tones, @Nullable BlockSampler blocks) {
        this.tones = tones;
        this.blocks = blocks;
    }

    /** Returns the walls and mazes that come of taking one side as wall. */
    MazeLayout layout(boolean dark) {
        MazeLayout layout = layouts[dark ? 1 : 0];
        if (layout == null) {
            PixelMask walls = tones.walls(dark);
            layout = blocks == null ? MazeLayout.of(walls) : blocks.layout(walls);
            layouts[dark ? 1 : 0] = layout;
        }
        return layout;
    }

    /** Decides for a picture in blocks, which has dark walls unless it is plainly a maze in light ones. */
    boolean isDarkInBlocks() {
        return layout(true).openingCount() > 0
                || likeness(false) != Likeness.PLAIN
                || !layout(false).floorWinds();
    }

    Verdict decide(List<Point> ends) {
        Verdict byMarks = byMarks();
        if (byMarks != Verdict.UNCLEAR) {
            boolean dark = byMarks == Verdict.DARK;
            return isLineMaze(!dark) ? Verdict.of(!dark) : byMarks;
        }
        StrokeWidths widths = StrokeWidths.of(tones.dark(), tones.dark().frame());
        Verdict thinner = THINNER * widths.stroke() <= widths.gap()
                ? Verdict.DARK
                : THINNER * widths.gap() <= widths.stroke() ? Verdict.LIGHT : Verdict.UNCLEAR;
        if (widths.stroke() <= 4 * widths.gap()
                && layout(true).fillsPicture()
                && layout(true).openingCount() > 0) {
            // Lettering that runs off a dark page makes gaps in its edge too.
            return Verdict.of(!isLineMaze(false) || !layout(false).standsClear());
        }
        Verdict byMaze = byMaze(thinner, widths);
        if (byMaze != Verdict.UNCLEAR) {
            return byMaze;
        }
        Verdict byEnds = byEnds(ends);
        return byEnds != Verdict.UNCLEAR ? byEnds : byAmount(thinner, ends);
    }

    private Verdict byMarks() {
        int dark = 0;
        int light = 0;
        for (Mark mark : tones.marks()) {
            Verdict verdict = byMark(mark.box());
            dark += verdict == Verdict.DARK ? 1 : 0;
            light += verdict == Verdict.LIGHT ? 1 : 0;
        }
        // One mark that is walled in must not turn the picture over.
        return dark > 0 && light == 0 ? Verdict.DARK : light > 1 && dark == 0 ? Verdict.LIGHT : Verdict.UNCLEAR;
    }

    /** Returns whether a side is plainly a maze in thin lines, which a large dot or a letter can make look like floor. */
    private boolean isLineMaze(boolean dark) {
        StrokeWidths widths = StrokeWidths.of(tones.dark(), tones.dark().frame());
        int line = dark ? widths.stroke() : widths.gap();
        int ground = dark ? widths.gap() : widths.stroke();
        double darkShare = (double) tones.dark().count() / tones.dark().frame().area();
        if (2 * line > ground || 3 * (dark ? darkShare : 1 - darkShare) > 1) {
            return false;
        }
        MazeLayout layout = layout(dark);
        return layout.openShare() <= 2 * TIGHT
                && layout.openingCount() <= 2
                && !layout.fillsPicture()
                && layout.floorWinds();
    }

    /** A dot has floor all round it. A mark that fills a corridor has wall at its corners and floor on some side. */
    private Verdict byMark(Box mark) {
        Box ring = mark.grown(mark.longSide() > 4 ? 2 : 1);
        int[] columns = {ring.left(), mark.centre().x(), ring.right() - 1};
        int[] rows = {ring.top(), mark.centre().y(), ring.bottom() - 1};
        int[] corners = new int[2];
        int[] sides = new int[2];
        for (int at = 0; at < 9; at++) {
            if (at != 4 && tones.dark().contains(columns[at % 3], rows[at / 3])) {
                (at % 2 == 0 ? corners : sides)[tones.dark().get(columns[at % 3], rows[at / 3]) ? 1 : 0]++;
            }
        }
        if (corners[0] + corners[1] < 4 || (corners[0] > 0 && corners[1] > 0)) {
            return Verdict.UNCLEAR;
        }
        boolean darkCorners = corners[1] > 0;
        return Verdict.of(sides[darkCorners ? 0 : 1] > 0 ? darkCorners : !darkCorners);
    }

    /** Tries the thinner side first, or dark of equals. The other must be more of a maze to win. */
    private Verdict byMaze(Verdict thinner, StrokeWidths widths) {
        boolean first = thinner != Verdict.LIGHT;
        Likeness likeness = likeness(first);
        boolean muchThinner = Math.max(widths.stroke(), widths.gap()) >= 3 * Math.min(widths.stroke(), widths.gap());
        if (likeness == Likeness.PLAIN
                || (likeness == Likeness.FAIR
                        && (muchThinner || (first && tones.dark().runs() > MANY_RUNS)))) {
            return Verdict.of(first);
        }
        Likeness other = likeness(!first);
        // Light must be plainly a maze to overrule thin dark strokes, and a margin alone overrules nothing.
        Likeness needed = thinner == Verdict.DARK ? Likeness.PLAIN : Likeness.FAIR;
        boolean darkIsAsGood = !first && other == likeness && layout(true).openingCount() == 2;
        if (other.compareTo(needed) >= 0
                && (other.compareTo(likeness) > 0 || darkIsAsGood)
                && layout(!first).floorWinds()) {
            return Verdict.of(!first);
        }
        return likeness.compareTo(Likeness.FAIR) >= 0 ? Verdict.of(first) : Verdict.UNCLEAR;
    }

    private Likeness likeness(boolean dark) {
        MazeLayout layout = layout(dark);
        if (layout.openingCount() == 2) {
            return isTight(dark) ? Likeness.PLAIN : Likeness.FAIR;
        }
        return isTight(dark) && !(layout.fillsPicture() && isMargin(dark)) ? Likeness.FAIR : Likeness.NONE;
    }

    private boolean isTight(boolean dark) {
        return layout(dark).openShare() <= TIGHT && layout(dark).openingCount() <= MazeLayout.FEW_OPENINGS;
    }

    /** Returns whether what a side has round the picture is thicker than its strokes within or, if light, uneven. */
    private boolean isMargin(boolean dark) {
        PixelMask floor = layout(dark).walls().inverse();
        Box box = floor.bounds();
        int thickest = Math.max(
                Math.max(box.left(), floor.width() - box.right()), Math.max(box.top(), floor.height() - box.bottom()));
        int thinnest = Math.min(
                Math.min(box.left(), floor.width() - box.right()), Math.min(box.top(), floor.height() - box.bottom()));
        return thickest > 2 * StrokeWidths.of(floor, box).gap() || (!dark && thickest > thinnest + 1);
    }

    /** Ends on the light side mean dark walls. Ends on the dark side mean light walls only if that side joins them. */
    private Verdict byEnds(List<Point> ends) {
        int dark = 0;
        for (Point end : ends) {
            dark += layout(true).walls().get(end.x(), end.y()) ? 1 : 0;
        }
        if (dark < ends.size()) {
            return Verdict.DARK;
        }
        if (dark < 2) {
            return Verdict.UNCLEAR;
        }
        ConnectedComponents floor = ConnectedComponents.walkable(layout(true).walls());
        boolean joined = ends.stream().allMatch(end -> floor.at(end) == floor.at(ends.get(0)));
        return joined ? Verdict.LIGHT : Verdict.UNCLEAR;
    }

    /** With no maze to go by, light is wall only as thin strokes on a dark background, and dark unless it is half or more. */
    private Verdict byAmount(Verdict thinner, List<Point> ends) {
        double darkShare = (double) tones.dark().count() / tones.dark().frame().area();
        if (darkShare <= 0.45 || darkShare == 1 || thinner == Verdict.DARK || isTight(true)) {
            return Verdict.DARK;
        }
        if (thinner == Verdict.LIGHT && darkShare >= 0.75) {
            return Verdict.LIGHT;
        }
        return ends.isEmpty() ? Verdict.UNCLEAR : Verdict.DARK;
    }

    /** How like a maze a side is when it is taken as wall. */
    private enum Likeness {
        NONE,
        FAIR,
        PLAIN
    }

    /** Which side is wall. */
    enum Verdict {
        DARK,
        LIGHT,
        UNCLEAR;

        static Verdict of(boolean dark) {
            return dark ? DARK : LIGHT;
        }
    }
}
