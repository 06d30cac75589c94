package dev.wayslice.loader.image.tone;

import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.ConnectedComponents;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Separates marks from the other things that are drawn in colour: walls, obstacles, lettering and the floor itself. */
final class Marks {
    private static final int MOST_RUNS = 200_000;
    private static final int MOST_BLOBS = 5_000;
    private static final int MOST_OF_ONE_HUE = 8;
    private static final int SMALLEST_DOT = 3;

    private Marks() {}

    /**
     * Finds the marks among the pixels of each strong colour, the start's colour first.
     *
     * @param ink how many pixels are drawn in all
     * @param cell the side of a block, which a mark may fill however small the picture is
     */
    static List<Mark> find(Map<Hue, PixelMask> colours, long ink, int cell) {
        List<List<Mark>> byHue = new ArrayList<>();
        int lone = 0;
        for (Map.Entry<Hue, PixelMask> colour : colours.entrySet()) {
            List<Mark> marks = ofHue(colour.getKey(), colour.getValue(), ink, cell);
            byHue.add(marks);
            lone += marks.size() == 1 ? 1 : 0;
        }
        List<Mark> found = new ArrayList<>();
        for (List<Mark> marks : byHue) {
            // Where two colours have a blob each, the several blobs of a third are obstacles.
            if (marks.size() == 1 || lone < 2) {
                found.addAll(marks);
            }
        }
        List<Mark> whole = new ArrayList<>();
        for (Mark mark : found) {
            if (!isFringe(mark, found)) {
                whole.add(mark);
            }
        }
        if (whole.size() == 2) {
            return whole;
        }
        List<Mark> dots = new ArrayList<>();
        colours.forEach((hue, pixels) -> dotOf(hue, pixels, ink).ifPresent(dots::add));
        return dots.size() == 2 && !isFringe(dots.get(0), dots) && !isFringe(dots.get(1), dots) ? dots : whole;
    }

    /** Returns the one solid dot of a colour that lettering or arrows share, unless the walls share it too. */
    private static Optional<Mark> dotOf(Hue hue, PixelMask pixels, long ink) {
        if (pixels.runs() > MOST_RUNS || 2 * pixels.count() > ink) {
            return Optional.empty();
        }
        ConnectedComponents blobs = ConnectedComponents.touching(pixels);
        List<Integer> dots = IntStream.range(0, blobs.count() > MOST_BLOBS ? 0 : blobs.count())
                .filter(blob -> 4 * blobs.box(blob).longSide() <= pixels.frame().longSide() && isDot(blobs, blob))
                .boxed()
                .sorted(Comparator.comparingLong(blob -> -blobs.area(blob)))
                .toList();
        boolean standsOut =
                dots.size() == 1 || (dots.size() > 1 && blobs.area(dots.get(0)) >= 4 * blobs.area(dots.get(1)));
        return standsOut ? Optional.of(new Mark(hue, blobs.box(dots.get(0)))) : Optional.empty();
    }

    /** A dot is solid and as wide as it is high. Unlike the one on an i, it has nothing larger close by. */
    private static boolean isDot(ConnectedComponents blobs, int blob) {
        Box box = blobs.box(blob);
        Box near = box.grown(box.longSide() + 2);
        return box.shortSide() >= SMALLEST_DOT
                && box.longSide() <= 1.3 * box.shortSide()
                && blobs.area(blob) >= 0.68 * box.area()
                && IntStream.range(0, blobs.count())
                        .noneMatch(other -> blobs.area(other) > blobs.area(blob) && near.overlaps(blobs.box(other)));
    }

    private static List<Mark> ofHue(Hue hue, PixelMask pixels, long ink, int cell) {
        if (pixels.runs() > MOST_RUNS) {
            return List.of();
        }
        ConnectedComponents blobs = ConnectedComponents.touching(pixels);
        int largest = Math.max(cell, pixels.frame().longSide() / 4);
        List<Mark> marks = new ArrayList<>();
        long area = 0;
        for (int blob = 0; blob < blobs.count(); blob++) {
            Box box = blobs.box(blob);
            if (box.longSide() > largest || blobs.count() > MOST_BLOBS) {
                return List.of();
            }
            if (box.longSide() <= 2.5 * box.shortSide()
                    && blobs.area(blob) >= 0.45 * box.area()
                    && standsAlone(blobs, blob)) {
                marks.add(new Mark(hue, box));
                area += blobs.area(blob);
            }
        }
        boolean areObstacles = marks.size() > MOST_OF_ONE_HUE || (marks.size() > 1 && 4 * area > ink);
        return areObstacles ? List.of() : marks;
    }

    /** A letter, or a piece of a broken line, has others of its colour and size close by. */
    private static boolean standsAlone(ConnectedComponents blobs, int blob) {
        Box near = blobs.box(blob).grown(blobs.box(blob).longSide() + 2);
        for (int other = 0; other < blobs.count(); other++) {
            boolean isPair = blobs.count() == 2 && blobs.area(other) <= 2 * blobs.area(blob);
            if (other != blob
                    && !isPair
                    && 5 * blobs.area(other) > blobs.area(blob)
                    && near.overlaps(blobs.box(other))) {
                return false;
            }
        }
        return true;
    }

    /** Lossy compression gives a mark's edge another hue than its middle. */
    private static boolean isFringe(Mark mark, List<Mark> marks) {
        for (Mark other : marks) {
            Box box = other.box();
            if (box.area() > mark.box().area()
                    && box.grown(box.area() > 5 * mark.box().area() ? 2 : 0).overlaps(mark.box())) {
                return true;
            }
        }
        return false;
    }
}
