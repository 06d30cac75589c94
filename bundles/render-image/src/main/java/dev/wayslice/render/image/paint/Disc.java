package dev.wayslice.render.image.paint;

import dev.wayslice.drawing.BitmapShape;
import dev.wayslice.drawing.Shape;
import java.util.Arrays;

/** The pixels whose centres lie within a radius of a point. */
final class Disc implements Shape {
    private final double centreX;
    private final double centreY;
    private final double radius;
    private final int width;

    Disc(double centreX, double centreY, double radius, int width) {
        this.centreX = centreX;
        this.centreY = centreY;
        this.radius = radius;
        this.width = width;
    }

    /** Draws it into a bitmap, for a picture with too many discs to give each a layer. */
    void addTo(BitmapShape bitmap) {
        for (int y = (int) (centreY - radius); y <= centreY + radius; y++) {
            bitmap.fill(left(y), y, right(y), y);
        }
    }

    private int left(int y) {
        return (int) Math.max(0, Math.ceil(centreX - 0.5 - across(y)));
    }

    private int right(int y) {
        return (int) Math.min(width - 1, Math.floor(centreX - 0.5 + across(y)));
    }

    /** Returns half the width at a row, which is negative above and below the disc. */
    private double across(int y) {
        double down = y + 0.5 - centreY;
        return Math.abs(down) > radius ? -1 : Math.sqrt(radius * radius - down * down);
    }

    @Override
    public boolean copyRow(int y, long[] words) {
        int left = left(y);
        int right = right(y);
        if (left > right) {
            return false;
        }
        Arrays.fill(words, 0);
        Shape.fill(words, 0, left, right);
        return true;
    }
}
