package dev.wayslice.loader.image;

import dev.wayslice.loader.image.layout.MazeLayout;
import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.PixelMask;
import dev.wayslice.loader.image.mask.StrokeWidths;
import dev.wayslice.loader.image.tone.Tones;
import dev.wayslice.loader.image.tone.Tones.Kind;
import org.jspecify.annotations.Nullable;

/** What comes of taking a picture's dark side as wall, and its light one. Each is worked out when first asked for. */
final class Sides {
    /** Corridors taken for walls seldom make an outline with less than this share open. */
    private static final double TIGHT = 0.04;

    /** A maze in thin lines has corridors this many times as wide as them. */
    private static final int LEAST_GROUND_PER_LINE = 2;

    /** Its lines cover at most this share of the picture. */
    private static final double MOST_LINE_SHARE = 1 / 3.0;

    /** A side that is this many times as wide as the other is no rival to it. */
    private static final int MUCH_WIDER = 3;

    /** A border that is this many times as thick as the strokes within it is a margin. */
    private static final int THICKEST_BORDER = 2;

    private final Tones tones;
    private final @Nullable BlockSampler blocks;
    private final @Nullable MazeLayout[] layouts = new MazeLayout[2];
    private @Nullable StrokeWidths widths;

    /** Takes the picture, and its blocks if it is read in those. */
    Sides(Tones tones, @Nullable BlockSampler blocks) {
        this.tones = tones;
        this.blocks = blocks;
    }

    /** Returns the walls and mazes that come of taking one side as wall. */
    MazeLayout layout(boolean dark) {
        MazeLayout layout = layouts[dark ? 1 : 0];
        if (layout == null) {
            PixelMask walls = tones.walls(dark);
            if (tones.kind() == Kind.LASER) {
                layout = MazeLayout.open(walls);
            } else if (blocks != null) {
                layout = blocks.layout(walls);
            } else {
                layout = MazeLayout.of(tones.marks().isEmpty() ? walls : MarkOutlines.without(walls, tones.marks()));
            }
            layouts[dark ? 1 : 0] = layout;
        }
        return layout;
    }

    /** Returns how thick the dark strokes are, and the light gaps. */
    StrokeWidths widths() {
        if (widths == null) {
            widths = StrokeWidths.of(tones.dark(), tones.dark().frame());
        }
        return widths;
    }

    double darkShare() {
        return (double) tones.dark().count() / tones.dark().frame().area();
    }

    /** Decides for a picture in blocks, which has dark walls unless it is plainly a maze in light ones. */
    boolean isDarkInBlocks() {
        return layout(true).openingCount() > 0
                || likeness(false) != Likeness.PLAIN
                || !layout(false).floorWinds();
    }

    /** Returns whether a side is plainly a maze in thin lines, which a large dot or a letter can make look like floor. */
    boolean isLineMaze(boolean dark) {
        int line = dark ? widths().stroke() : widths().gap();
        int ground = dark ? widths().gap() : widths().stroke();
        if (LEAST_GROUND_PER_LINE * line > ground || (dark ? darkShare() : 1 - darkShare()) > MOST_LINE_SHARE) {
            return false;
        }
        MazeLayout layout = layout(dark);
        return layout.openShare() <= 2 * TIGHT
                && layout.openingCount() <= 2
                && !layout.fillsPicture()
                && layout.floorWinds();
    }

    /** Returns whether the thinner side is so much so, or so plainly a generator's, that the other need not be tried. */
    boolean needsNoRival(boolean dark) {
        int thick = Math.max(widths().stroke(), widths().gap());
        int thin = Math.min(widths().stroke(), widths().gap());
        return thick >= MUCH_WIDER * thin || (dark && tones.dark().runs() > MazeLayout.MANY_RUNS);
    }

    Likeness likeness(boolean dark) {
        MazeLayout layout = layout(dark);
        if (layout.openingCount() == 2) {
            return isTight(dark) ? Likeness.PLAIN : Likeness.FAIR;
        }
        return isTight(dark) && !(layout.fillsPicture() && isMargin(dark)) ? Likeness.FAIR : Likeness.NONE;
    }

    boolean isTight(boolean dark) {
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
        return thickest > THICKEST_BORDER * StrokeWidths.of(floor, box).gap() || (!dark && thickest > thinnest + 1);
    }

    /** How like a maze a side is when it is taken as wall. */
    enum Likeness {
        NONE,
        FAIR,
        PLAIN
    }
}
