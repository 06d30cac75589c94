package dev.wayslice.render.image.paint;

import dev.wayslice.drawing.BitmapShape;
import java.util.List;

/** Writes numbers in strokes, so that a picture needs no font and looks the same on every machine. */
final class Digits {
    private static final String CHARACTERS = "0123456789.E+-";

    /** Each character is one line through points, whose two digits are a column of 0 to 4 and a row of 0 to 8. */
    private static final List<String> STROKES = List.of(
            "10 30 41 47 38 18 07 01 10",
            "12 20 28 18 38",
            "01 10 30 41 43 07 08 48",
            "01 10 30 41 43 34 14 34 45 47 38 18 07",
            "38 30 05 06 46",
            "40 00 03 33 44 47 38 18 07",
            "30 10 01 07 18 38 47 44 33 03",
            "00 40 41 18",
            "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
            "18 38 47 41 30 10 01 04 15 45",
            "28 27",
            "40 00 04 34 04 08 48",
            "04 44 24 22 26",
            "04 44");

    private static final int ROWS = 8;
    private static final int COLUMNS = 4;
    private static final int ADVANCE = 7;

    private Digits() {}

    /** Returns the width in pixels of a number that is some pixels high. */
    static double width(String number, double height) {
        return (ADVANCE * (number.length() - 1) + COLUMNS) * height / ROWS;
    }

    /** Writes a number with its middle at a point. */
    static void write(BitmapShape shape, String number, double middleX, double middleY, double height) {
        double unit = height / ROWS;
        int brush = Math.max(1, (int) Math.round(height / 7));
        // A brush of even side reaches further right and down.
        double shift = brush % 2 == 0 ? 0.5 : 0;
        double top = middleY - height / 2 - shift;
        for (int i = 0; i < number.length(); i++) {
            String stroke = STROKES.get(CHARACTERS.indexOf(number.charAt(i)));
            double left = middleX - width(number, height) / 2 + ADVANCE * i * unit - shift;
            for (int at = 3; at < stroke.length(); at += 3) {
                shape.line(
                        (int) (left + unit * (stroke.charAt(at - 3) - '0')),
                        (int) (top + unit * (stroke.charAt(at - 2) - '0')),
                        (int) (left + unit * (stroke.charAt(at) - '0')),
                        (int) (top + unit * (stroke.charAt(at + 1) - '0')),
                        brush);
            }
        }
    }
}
