package dev.wayslice.loader.image.mask;

import dev.wayslice.api.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The smallest convex polygon round some pixels.
 *
 * @param corners its corners, clockwise as the picture is seen
 */
public record Hull(List<Point> corners) {
    /** Wraps one pixel or more, by Andrew's monotone chain. */
    public static Hull of(List<Point> pixels) {
        List<Point> sorted = new ArrayList<>(pixels);
        sorted.sort(Comparator.comparingInt(Point::y).thenComparingInt(Point::x));
        List<Point> corners = chain(sorted);
        Collections.reverse(sorted);
        corners.addAll(chain(sorted));
        return new Hull(corners.isEmpty() ? sorted : corners);
    }

    /** Returns one side of the hull, without its last corner. */
    private static List<Point> chain(List<Point> sorted) {
        List<Point> chain = new ArrayList<>();
        for (Point pixel : sorted) {
            while (chain.size() > 1 && turn(chain.get(chain.size() - 2), chain.get(chain.size() - 1), pixel) <= 0) {
                chain.remove(chain.size() - 1);
            }
            chain.add(pixel);
        }
        chain.remove(chain.size() - 1);
        return chain;
    }

    /** Returns a number above 0 if a pixel lies to the right of the way from one corner to the next. */
    private static long turn(Point from, Point to, Point pixel) {
        return (long) (to.x() - from.x()) * (pixel.y() - from.y())
                - (long) (to.y() - from.y()) * (pixel.x() - from.x());
    }

    private Point after(int corner) {
        return corners.get((corner + 1) % corners.size());
    }

    private double sideLength(int corner) {
        Point from = corners.get(corner);
        return Math.hypot(after(corner).x() - from.x(), after(corner).y() - from.y());
    }

    public double length() {
        double length = 0;
        for (int corner = 0; corner < corners.size(); corner++) {
            length += sideLength(corner);
        }
        return length;
    }

    /** Returns, for evenly spaced places round the hull, how far inwards a mask's first pixel lies, up to a limit. */
    public int[] depths(PixelMask mask, int places, int limit) {
        double length = length();
        int[] depths = new int[places];
        int place = 0;
        double passed = 0;
        for (int corner = 0; corner < corners.size(); corner++) {
            Point from = corners.get(corner);
            double side = sideLength(corner);
            double dx = (after(corner).x() - from.x()) / side;
            double dy = (after(corner).y() - from.y()) / side;
            for (; place < places && place * length / places < passed + side; place++) {
                double along = place * length / places - passed;
                depths[place] = depth(mask, from.x() + along * dx, from.y() + along * dy, -dy, dx, limit);
            }
            passed += side;
        }
        return depths;
    }

    private static int depth(PixelMask mask, double x, double y, double dx, double dy, int limit) {
        int lastColumn = (int) Math.round(x);
        for (int depth = 0; depth < limit; depth++) {
            int column = (int) Math.round(x + depth * dx);
            int row = (int) Math.round(y + depth * dy);
            // The second pixel keeps a slanting probe from slipping through a hairline.
            if (mask.get(column, row) || mask.get(lastColumn, row)) {
                return depth;
            }
            lastColumn = column;
        }
        return limit;
    }

    /** Returns the pixels of a picture that lie at least some way inside the hull. */
    public PixelMask inside(Box picture, int inset) {
        PixelMask inside = new PixelMask(picture.width(), picture.height());
        for (int y = 0; y < picture.height() && corners.size() > 2; y++) {
            double left = 0;
            double right = picture.width() - 1;
            for (int corner = 0; corner < corners.size(); corner++) {
                Point from = corners.get(corner);
                double spare = turn(from, after(corner), new Point(0, y)) - inset * sideLength(corner);
                int drop = after(corner).y() - from.y();
                if (drop > 0) {
                    right = Math.min(right, spare / drop);
                } else if (drop < 0) {
                    left = Math.max(left, spare / drop);
                } else if (spare < 0) {
                    right = -1;
                }
            }
            inside.fill((int) Math.ceil(left), (int) Math.floor(right) + 1, y, true);
        }
        return inside;
    }
}
