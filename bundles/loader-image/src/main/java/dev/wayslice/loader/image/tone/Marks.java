package dev.wayslice.loader.image.tone;

import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Separates marks from the other things that are drawn in colour: walls, obstacles, lettering and the floor itself. The
 * first {@link Rule} that finds a pair decides; failing that, every compact blob is a candidate.
 */
final class Marks {
    /** Where two colours have a blob each, the several blobs of a third are obstacles. */
    private static final int LONE_BLOBS_IN_A_PAIR = 2;

    /** The green and the red mark cover this many times as much as any other blob, such as a window's button. */
    private static final int OUTSTANDING = 3;

    /** Beside a blob this many times its size, a small one is its fringe even if they are a little apart. */
    private static final int FRINGED = 5;

    private static final int FRINGE_REACH = 2;

    private final List<Blobs> colours = new ArrayList<>();

    /**
     * Takes the pixels of each strong colour.
     *
     * @param ink how many pixels are drawn in all
     * @param cell the side of a block, which a mark may fill however small the picture is
     */
    Marks(Map<Hue, PixelMask> pixels, long ink, int cell) {
        for (Map.Entry<Hue, PixelMask> colour : pixels.entrySet()) {
            if (Blobs.areFew(colour.getValue())) {
                colours.add(new Blobs(colour.getKey(), colour.getValue(), ink, cell));
            }
        }
    }

    /** Returns the marks, the start's colour first. */
    List<Mark> find() {
        List<Mark> compact = compactBlobs();
        for (Rule rule : Rule.values()) {
            List<Mark> marks =
                    switch (rule) {
                        case COMPACT_BLOBS -> compact;
                        case SOLID_DOTS -> solidDots();
                        case OUTSTANDING_GREEN_AND_RED -> greenAndRed();
                    };
            if (marks.size() == 2) {
                return marks;
            }
        }
        return compact;
    }

    /** Returns whether a blob adjoins a colour that comes in many patches, as in a textured wall. */
    boolean isPartOfPattern(Mark mark) {
        return colours.stream().anyMatch(colour -> colour.isPatternBeside(mark));
    }

    /** Returns every small thing in colour, whatever its shape. A word is one thing. */
    List<Mark> figures() {
        List<Mark> figures = new ArrayList<>();
        for (Blobs colour : colours) {
            figures.addAll(colour.figures());
        }
        return withoutFringes(figures);
    }

    private List<Mark> compactBlobs() {
        List<List<Mark>> byHue = new ArrayList<>();
        int lone = 0;
        for (Blobs colour : colours) {
            List<Mark> marks = colour.compact();
            byHue.add(marks);
            lone += marks.size() == 1 ? 1 : 0;
        }
        List<Mark> found = new ArrayList<>();
        for (List<Mark> marks : byHue) {
            if (marks.size() == 1 || lone < LONE_BLOBS_IN_A_PAIR) {
                found.addAll(marks);
            }
        }
        return withoutFringes(found);
    }

    private List<Mark> solidDots() {
        List<Mark> dots = new ArrayList<>();
        for (Blobs colour : colours) {
            colour.dot().ifPresent(dots::add);
        }
        return withoutFringes(dots).size() == dots.size() ? dots : List.of();
    }

    private List<Mark> greenAndRed() {
        List<Mark> all = new ArrayList<>();
        for (Blobs colour : colours) {
            all.addAll(colour.ofCompactShape());
        }
        if (all.size() <= 2) {
            return List.of();
        }
        all.sort(Comparator.comparingLong(mark -> -mark.box().area()));
        List<Mark> pair = new ArrayList<>();
        for (Mark mark : all.subList(0, 2)) {
            pair.add(new Mark(mark.hue(), mark.box(), mark.place(), true));
        }
        pair.sort(Comparator.comparing(Mark::hue));
        boolean standOut =
                all.get(1).box().area() >= OUTSTANDING * all.get(2).box().area();
        return standOut && pair.get(0).hue() == Hue.GREEN && pair.get(1).hue() == Hue.RED ? pair : List.of();
    }

    /** Lossy compression gives a mark's edge another hue than its middle. */
    private static List<Mark> withoutFringes(List<Mark> marks) {
        List<Mark> whole = new ArrayList<>();
        for (Mark mark : marks) {
            boolean isFringe = false;
            for (Mark other : marks) {
                Box box = other.box();
                int reach = box.area() > FRINGED * mark.box().area() ? FRINGE_REACH : 0;
                isFringe |= box.area() > mark.box().area() && box.grown(reach).overlaps(mark.box());
            }
            if (!isFringe) {
                whole.add(mark);
            }
        }
        return whole;
    }

    /** The ways to find a pair of marks, surest first. */
    private enum Rule {
        /** Blobs that are roughly round and stand apart from others of their colour. */
        COMPACT_BLOBS,
        /** The one solid dot of each colour, which lettering or lines share. */
        SOLID_DOTS,
        /** A green blob and a red one that are far larger than the rest, as in a screenshot. */
        OUTSTANDING_GREEN_AND_RED
    }
}
