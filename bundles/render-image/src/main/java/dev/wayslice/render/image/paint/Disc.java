package dev.wayslice.render.image.paint;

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

    @Override
    public boolean copyRow(int y, long[] words) {
        double down = y + 0.5 - centreY;
        if (Math.abs(down) > radius) {
            return false;
        }
        double across = Math.sqrt(radius * radius - down * down);
        int left = (int) Math.max(0, Math.ceil(centreX - 0.5 - across));
        int right = (int) Math.min(width - 1, Math.floor(centreX - 0.5 + across));
        if (left > right) {
            return false;
        }
        Arrays.fill(words, 0);
        Shape.fill(words, 0, left, right);
        return true;
    }
}
