package dev.wayslice.loader.image.tone;

import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.picture.Pixels;
import dev.wayslice.loader.image.mask.Box;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A picture with many greys or colours, such as a JPEG, a scan or a photo. */
final class ShadedTones implements Tones {
    /** A pixel is wall from this share of the way from the floor's grey to the walls'. */
    private static final double WALL_SHARE = 0.45;

    private static final int LEAST_CONTRAST = 16;
    private static final int LASER_UNKNOWN = 205;
    private static final int LASER_THRESHOLD = 230;

    private final ColourPicture picture;
    private final OptionalInt fixed;
    private final boolean inBlocks;
    private final boolean evenlyLit;
    private final Greys greys;
    private final Histogram histogram;
    private final int split;
    private final PixelMask dark;
    private final List<Mark> marks = new ArrayList<>();
    private final Kind kind;

    ShadedTones(Pixels pixels, OptionalInt threshold, int cell) {
        picture = new ColourPicture(pixels, threshold.isPresent());
        inBlocks = cell > 1;
        Greys seen = picture.greys();
        Histogram raw = seen.histogram();
        boolean laser = threshold.isEmpty() && !inBlocks && isLaserMap(raw);
        fixed = laser ? OptionalInt.of(LASER_THRESHOLD) : threshold;
        evenlyLit = fixed.isPresent() || Lighting.isEven(seen, raw);
        if (evenlyLit) {
            greys = seen;
            histogram = raw;
        } else {
            boolean grainy = 50 * Lighting.grain(seen) > raw.quantile(0.99) - raw.quantile(0.01);
            greys = Lighting.evened(grainy ? seen.smoothed() : seen);
            histogram = greys.histogram();
        }
        split = fixed.orElse(histogram.split());
        dark = greys.below(split);
        long darkCount = histogram.count(0, split);
        for (Mark mark :
                Marks.find(picture.strongColours(), Math.min(darkCount, histogram.total() - darkCount), cell)) {
            if (!isSpeck(mark) && !picture.runsOn(mark)) {
                marks.add(mark);
            }
        }
        boolean featureless = fixed.isEmpty() && paper(true) - ink(true) < LEAST_CONTRAST;
        kind = laser ? Kind.LASER : featureless ? Kind.FEATURELESS : Kind.OTHER;
    }

    /** Map savers write 0 for occupied, 205 for unknown and 254 for free, and scans show little that is occupied. */
    private static boolean isLaserMap(Histogram greys) {
        long occupied = greys.count(0, 8);
        long unknown = greys.count(LASER_UNKNOWN, LASER_UNKNOWN + 1);
        long free = greys.count(250, 256);
        return occupied > 0
                && free > occupied
                && 50 * unknown > greys.total()
                && occupied + unknown + free > 0.9 * greys.total();
    }

    /** Noise and compression make specks of colour, but dull ones. */
    private boolean isSpeck(Mark mark) {
        return mark.box().area() < 16
                && picture.strengthOf(mark.hue(), mark.box()).histogram().quantile(0.99) < 110;
    }

    /** Returns the floor's grey, in the picture or negative that has dark walls. */
    private int paper(boolean darkWalls) {
        return darkWalls ? histogram.quantile(split, 256, 0.5) : 255 - histogram.quantile(0, Math.max(1, split), 0.5);
    }

    /** Returns the grey at the heart of the walls, in the picture or negative that has dark ones. */
    private int ink(boolean darkWalls) {
        return darkWalls ? histogram.quantile(0, Math.max(1, split), 0.25) : 255 - histogram.quantile(split, 256, 0.75);
    }

    /** Returns the grey below which a pixel is wall, in the picture or negative that has dark walls. */
    private int threshold(boolean darkWalls) {
        if (fixed.isPresent()) {
            return darkWalls ? fixed.getAsInt() : 256 - fixed.getAsInt();
        }
        return (int) Math.ceil(paper(darkWalls) - WALL_SHARE * (paper(darkWalls) - ink(darkWalls)));
    }

    @Override
    public PixelMask walls(boolean darkWalls) {
        Greys drawing = greys.copy(!darkWalls);
        List<PixelMask> colours = new ArrayList<>();
        picture.strongColours().values().forEach(colour -> colours.add(colour.copy()));
        for (Mark mark : marks) {
            Box box = mark.box().grown(2 + mark.box().longSide() / 6).within(dark.frame());
            erase(mark, box, drawing, paper(darkWalls));
            colours.forEach(colour -> colour.clear(box));
        }
        PixelMask walls = drawing.below(threshold(darkWalls));
        if (fixed.isEmpty() && !inBlocks) {
            FaintWalls faint = new FaintWalls(drawing, paper(darkWalls), ink(darkWalls), walls);
            faint.addLines(evenlyLit);
            faint.addColours(evenlyLit ? colours : List.of());
        }
        return walls;
    }

    /** Paints a mark over with floor. At its blurred edge only its own share of a pixel goes, so a wall beside it stays. */
    private void erase(Mark mark, Box box, Greys drawing, int paper) {
        Greys strength = picture.strengthOf(mark.hue(), box);
        int full = Math.max(
                1, picture.strengthOf(mark.hue(), mark.box()).histogram().quantile(0.8));
        int markGrey = drawing.get(mark.box().centre().x(), mark.box().centre().y());
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                double share = (double) strength.get(x - box.left(), y - box.top()) / full;
                int lifted = drawing.get(x, y) + (int) (share * Math.max(0, paper - markGrey));
                drawing.set(x, y, share >= 0.6 && mark.box().contains(x, y) ? 255 : Math.min(255, lifted));
            }
        }
    }

    @Override
    public PixelMask dark() {
        return dark;
    }

    @Override
    public List<Mark> marks() {
        return marks;
    }

    @Override
    public Message describe(boolean darkWalls) {
        if (kind == Kind.LASER && darkWalls) {
            return Message.of(
                    "black and the grey of unknown space were read as walls (",
                    Option.THRESHOLD.with("128"),
                    " frees the grey)");
        }
        if (!evenlyLit) {
            return Message.of(
                    "strokes " + (darkWalls ? "darker" : "lighter") + " than their surroundings were read as walls");
        }
        return Message.of(
                darkWalls
                        ? "greys below " + threshold(true) + " were read as walls"
                        : "greys from " + (256 - threshold(false)) + " up were read as walls");
    }

    @Override
    public Kind kind() {
        return kind;
    }
}
