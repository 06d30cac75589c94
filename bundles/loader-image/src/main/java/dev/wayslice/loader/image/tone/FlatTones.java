package dev.wayslice.loader.image.tone;

import dev.wayslice.api.Message;
import dev.wayslice.api.picture.Pixels;
import dev.wayslice.loader.image.decode.PngPixels;
import dev.wayslice.loader.image.mask.PixelMask;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fast path: a picture in two flat colours, and perhaps two more for its marks, needs no threshold. */
final class FlatTones implements Tones {
    private static final String SAVED_COMMENT = "Wayslice map: black is wall";
    private static final int MID_GREY = 128;

    private final PixelMask dark;
    private final PixelMask light;
    private final List<Mark> marks;
    private final Kind kind;

    private FlatTones(PixelMask dark, PixelMask light, List<Mark> marks, Kind kind) {
        this.dark = dark;
        this.light = light;
        this.marks = marks;
        this.kind = kind;
    }

    /** Returns null if the picture has more colours than that. */
    static @Nullable FlatTones read(Pixels pixels, OptionalInt threshold, int cell) {
        FewColours few = FewColours.read(pixels);
        if (few == null) {
            return null;
        }
        long[] counts = new long[few.colours().length];
        long commonest = 0;
        for (int index = 0; index < counts.length; index++) {
            counts[index] = few.mask(index).count();
            commonest = Math.max(commonest, counts[index]);
        }
        SortedMap<Integer, PixelMask> shades = byGrey(few, counts);
        boolean saved = pixels instanceof PngPixels png && png.comment().equals(SAVED_COMMENT);
        List<Mark> marks = takeMarks(shades, (long) pixels.width() * pixels.height() - commonest, cell, saved);
        if (shades.size() > 2) {
            return null;
        }
        PixelMask[] sides = new PixelMask[2];
        boolean pure = true;
        for (Map.Entry<Integer, PixelMask> shade : shades.entrySet()) {
            int key = shade.getKey();
            boolean isDark = (threshold.isEmpty() && shades.size() == 2)
                    ? key == shades.firstKey()
                    : Argb.grey(key) < threshold.orElse(MID_GREY);
            int side = isDark ? 0 : 1;
            sides[side] = sides[side] == null ? shade.getValue() : sides[side].add(shade.getValue());
            pure &= (key & Argb.WHITE) == (isDark ? Argb.BLACK : Argb.WHITE);
        }
        for (int side = 0; side < 2; side++) {
            sides[side] = sides[side] == null ? new PixelMask(pixels.width(), pixels.height()) : sides[side];
        }
        Kind kind = pure && saved ? Kind.SAVED : pure && marks.isEmpty() ? Kind.BLACK_AND_WHITE : Kind.OTHER;
        return new FlatTones(sides[0], sides[1], marks, kind);
    }

    /** Returns the pixels of each colour that shows, keyed by the colour with its grey above it, so darkest first. */
    private static SortedMap<Integer, PixelMask> byGrey(FewColours few, long[] counts) {
        int backdrop = Argb.backdropFor(few.colours(), counts);
        SortedMap<Integer, PixelMask> shades = new TreeMap<>();
        for (int index = 0; index < counts.length; index++) {
            if (counts[index] > 0) {
                int rgb = Argb.over(few.colours()[index], backdrop);
                int key = (Argb.grey(rgb) / 2) << 24 | rgb;
                PixelMask same = shades.get(key);
                shades.put(key, same == null ? few.mask(index) : same.add(few.mask(index)));
            }
        }
        return shades;
    }

    /** Finds the marks, and takes their pixels out of the shades. */
    private static List<Mark> takeMarks(Map<Integer, PixelMask> shades, long ink, int cell, boolean saved) {
        Map<Hue, PixelMask> colours = new EnumMap<>(Hue.class);
        for (Map.Entry<Integer, PixelMask> shade : shades.entrySet()) {
            Hue hue = Hue.ofStrong(shade.getKey());
            if (hue != null) {
                PixelMask same = colours.get(hue);
                colours.put(hue, same == null ? shade.getValue() : same.copy().add(shade.getValue()));
            }
        }
        if (colours.isEmpty()) {
            return List.of();
        }
        List<Mark> marks = new Marks(colours, ink, saved ? Integer.MAX_VALUE : cell).find();
        for (int key : new ArrayList<>(shades.keySet())) {
            Hue hue = Hue.ofStrong(key);
            PixelMask shade = shades.get(key);
            for (Mark mark : marks) {
                if (shade != null && mark.hue() == hue) {
                    shade.clear(mark.box());
                }
            }
            if (shade != null && hue != null && shade.count() == 0) {
                shades.remove(key);
            }
        }
        return marks;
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
    public PixelMask walls(boolean darkWalls) {
        return darkWalls ? dark : light;
    }

    @Override
    public Message describe(boolean darkWalls) {
        return Message.of((darkWalls ? "dark" : "light") + " pixels were read as walls");
    }

    @Override
    public Kind kind() {
        return kind;
    }
}
