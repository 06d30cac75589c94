package dev.wayslice.loader.image;

import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.loader.image.layout.MazeLayout;
import dev.wayslice.loader.image.mask.PixelMask;
import dev.wayslice.loader.image.tone.Mark;
import dev.wayslice.loader.image.tone.Tones;
import org.jspecify.annotations.Nullable;

/**
 * A maze is meant to have ends and a way between them. Where the likeliest reading of a picture has not, this tries the
 * next likeliest, one {@link Rule} at a time. Each rule undoes one judgement, and only where the picture gives cause to
 * doubt it, so that a maze which really is sealed stays so.
 */
final class Rereading {
    /** A figure outside a maze points at an opening if it is within this many corridors of it, beyond its own size. */
    private static final double POINTING_REACH = 3;

    /** A drawn route comes within this many corridors of each end. */
    private static final double ROUTE_REACH = 1.5;

    private final Interpretation first;
    private final Sides sides;
    private final LoadOptions options;
    private Message note = Message.of();

    Rereading(Interpretation first, Sides sides, LoadOptions options) {
        this.first = first;
        this.sides = sides;
        this.options = options;
    }

    /** Returns another reading that has a way through, if the first has none and there is one. */
    @Nullable
    Interpretation find() {
        for (Rule rule : Rule.values()) {
            Interpretation other =
                    switch (rule) {
                        case FIGURES_ARE_MARKS -> withFigures();
                        case TINTS_ARE_MARKS -> withTints();
                        case SCRIBBLES_ARE_NO_WALLS -> withoutScribbles();
                        case DRAWN_ROUTE_IS_FLOOR -> withoutDrawnRoute();
                        case BLUR_IS_FLOOR -> withoutBlur();
                        case WALLS_ARE_DARK -> withDarkWalls();
                    };
            if (other != null && other.hasWayThrough()) {
                note = first.hasEnds() && !first.hasWayThrough()
                        ? Message.of("the likeliest reading has no way through, so " + rule.note)
                        : Message.of(rule.note);
                return other;
            }
        }
        return null;
    }

    /** Returns the note on the reading that was found. */
    Message note() {
        return note;
    }

    private Interpretation read(Tones tones, boolean dark, MazeLayout layout) {
        return new Interpretation(tones, dark, layout, tones.marks(), options);
    }

    private Interpretation read(Tones tones) {
        return read(tones, first.hasDarkWalls(), new Sides(tones, null).layout(first.hasDarkWalls()));
    }

    private boolean lacksSureEnds() {
        return !first.hasEnds() || first.ends().isGuess();
    }

    private @Nullable Interpretation withFigures() {
        Tones tones = first.tones().withFigures();
        if (tones == null || (!lacksSureEnds() && first.hasWayThrough())) {
            return null;
        }
        Interpretation other = read(tones);
        for (Mark mark : tones.marks()) {
            if (!first.tones().marks().contains(mark) && !showsAnEnd(mark, other.layout())) {
                return null;
            }
        }
        return other;
    }

    /** Where the ends are known, a coloured line elsewhere in the maze is a barrier. One far outside it is a title. */
    private boolean showsAnEnd(Mark figure, MazeLayout layout) {
        Point place = figure.place();
        double reach = POINTING_REACH + (double) figure.box().longSide() / layout.corridor();
        boolean isInside = layout.mazeCount() == 0 || layout.holds(place);
        return (isInside && lacksSureEnds())
                || options.ends().stream().anyMatch(end -> figure.box().contains(end.x(), end.y()))
                || layout.openings().stream().anyMatch(end -> layout.isWithin(isInside ? 1 : reach, place, end));
    }

    private @Nullable Interpretation withTints() {
        Tones tones = lacksSureEnds() ? first.tones().withTints() : null;
        if (tones == null) {
            return null;
        }
        Interpretation other = read(tones);
        return tones.marks().stream().allMatch(mark -> showsAnEnd(mark, other.layout())) ? other : null;
    }

    private @Nullable Interpretation withoutScribbles() {
        if (!first.layout().mayHaveScribbles() || (!first.ends().isGuess() && first.hasWayThrough())) {
            return null;
        }
        MazeLayout layout = first.layout().withoutScribbles();
        return layout == null ? null : read(first.tones(), first.hasDarkWalls(), layout);
    }

    private @Nullable Interpretation withoutDrawnRoute() {
        PixelMask stroke = first.tones().colouredStroke();
        if (stroke == null) {
            return null;
        }
        // A dark route that fills its corridor shuts the maze, which can make the light side look more like one.
        boolean mayBeDark = !first.hasDarkWalls() && options.darkWalls().isEmpty();
        Interpretation other = mayBeDark ? without(stroke, true) : null;
        return other != null || first.hasWayThrough() ? other : without(stroke, first.hasDarkWalls());
    }

    private @Nullable Interpretation without(PixelMask stroke, boolean dark) {
        MazeLayout layout = MazeLayout.of(sides.layout(dark).walls().copy().remove(stroke));
        Interpretation other = read(first.tones(), dark, layout);
        for (Point end : other.routeEnds()) {
            Point nearest = stroke.nearest(end, stroke.frame());
            if (nearest == null || !layout.isWithin(ROUTE_REACH, nearest, end)) {
                return null;
            }
        }
        return layout.mazeCount() > 0 && other.hasWayThrough() ? other : null;
    }

    private @Nullable Interpretation withoutBlur() {
        if (!first.hasEnds() || !first.tones().isBlurredShut() || first.hasWayThrough()) {
            return null;
        }
        for (Tones tones : first.tones().sharpened()) {
            Interpretation other = read(tones);
            if (other.hasWayThrough()) {
                return other;
            }
        }
        return null;
    }

    private @Nullable Interpretation withDarkWalls() {
        boolean isDoubtful = !first.hasDarkWalls()
                && options.darkWalls().isEmpty()
                && first.tones().marks().size() == 2
                && !sides.isTight(false)
                && !first.hasWayThrough()
                && !first.layout().floorWinds()
                && first.layout().wallsWind();
        return isDoubtful ? read(first.tones(), true, sides.layout(true)) : null;
    }

    /** The other readings, likeliest first. */
    private enum Rule {
        /** One or two small coloured things of any shape: strokes, arrows, rings, letters or words. */
        FIGURES_ARE_MARKS("coloured strokes were read as marks"),
        TINTS_ARE_MARKS("pale patches of colour were read as marks"),
        /** Only round an upright maze that has two openings without them. */
        SCRIBBLES_ARE_NO_WALLS("what is drawn outside the outer wall was left out"),
        /** Only in a maze, and only a coloured line that reaches both ends. */
        DRAWN_ROUTE_IS_FLOOR("the coloured line from end to end was read as floor"),
        /** Only where corridors are a few pixels wide. A line that is darker than both its sides stays wall. */
        BLUR_IS_FLOOR("the blurred edges of the walls were read as floor"),
        /** Only where light walls form no maze, and dark ones leave winding floor from mark to mark. */
        WALLS_ARE_DARK("the light lines were read as floor");

        private final String note;

        Rule(String note) {
            this.note = note;
        }
    }
}
