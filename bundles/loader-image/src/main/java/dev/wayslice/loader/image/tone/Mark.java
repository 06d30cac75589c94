package dev.wayslice.loader.image.tone;

import dev.wayslice.api.Point;
import dev.wayslice.loader.image.mask.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * A small thing in colour, which stands for an end and is floor.
 *
 * @param hue its colour
 * @param box the box round it
 * @param place the pixel that is the end
 * @param hasRivals whether smaller blobs that look like marks were passed over for it
 */
public record Mark(Hue hue, Box box, Point place, boolean hasRivals) {
    /** Makes the mark of a compact blob, whose end is its middle. */
    public Mark(Hue hue, Box box) {
        this(hue, box, box.centre(), false);
    }

    /** Returns a new list of the marks' places. */
    public static List<Point> places(List<Mark> marks) {
        List<Point> places = new ArrayList<>();
        for (Mark mark : marks) {
            places.add(mark.place());
        }
        return places;
    }
}
