package dev.wayslice.loader.ros;

import dev.wayslice.api.BadFileException;
import java.util.Locale;

/** Gives each pixel its occupancy as Nav2 Jazzy's map_server does: from 0 for free to 100 for occupied, or unknown. */
final class Occupancy {
    static final int UNKNOWN = -1;
    static final int OCCUPIED = 100;

    private static final int WHITE = 255;

    private final Mode mode;
    private final boolean negate;
    private final double free;
    private final double occupied;
    private final int[] byGrey = new int[WHITE + 1];

    Occupancy(MapYaml yaml) throws BadFileException {
        mode = yaml.has("mode") ? mode(yaml) : Mode.TRINARY;
        negate = negate(yaml);
        occupied = threshold(yaml, "occupied_thresh");
        free = threshold(yaml, "free_thresh");
        for (int grey = 0; grey <= WHITE; grey++) {
            byGrey[grey] = mode == Mode.RAW ? raw(grey) : thresholded(grey);
        }
    }

    private static Mode mode(MapYaml yaml) throws BadFileException {
        for (Mode mode : Mode.values()) {
            if (mode.name().equalsIgnoreCase(yaml.text("mode"))) {
                return mode;
            }
        }
        throw yaml.wrong("mode", "trinary, scale or raw");
    }

    private static boolean negate(MapYaml yaml) throws BadFileException {
        double number = yaml.number("negate");
        if (!Double.isNaN(number)) {
            return number != 0;
        }
        return switch (yaml.text("negate").toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "y" -> true;
            case "false", "no", "off", "n" -> false;
            default -> throw yaml.wrong("negate", "0, 1, false or true");
        };
    }

    private static double threshold(MapYaml yaml, String key) throws BadFileException {
        double value = yaml.number(key);
        if (!(value >= 0 && value <= 1)) {
            throw yaml.wrong(key, "a number from 0 to 1");
        }
        return value;
    }

    private static int raw(int grey) {
        return grey <= OCCUPIED ? grey : UNKNOWN;
    }

    private int thresholded(int grey) {
        // One division, so that grey 204 meets a threshold of 0.2 exactly.
        double share = (negate ? grey : WHITE - grey) / (double) WHITE;
        if (share <= free) {
            return 0;
        }
        if (share >= occupied) {
            return OCCUPIED;
        }
        return mode == Mode.SCALE ? (int) Math.round((share - free) / (occupied - free) * OCCUPIED) : UNKNOWN;
    }

    int of(int argb) {
        if (argb >>> 24 != 0xff && mode != Mode.RAW) {
            return UNKNOWN;
        }
        // Luma with the weights of GraphicsMagick, by which Nav2 turns colour to grey.
        return byGrey[(306 * ((argb >> 16) & 0xff) + 601 * ((argb >> 8) & 0xff) + 117 * (argb & 0xff)) >> 10];
    }

    boolean isNegated() {
        return negate;
    }

    boolean areThresholdsSwapped() {
        return mode != Mode.RAW && free > occupied;
    }

    private enum Mode {
        TRINARY,
        SCALE,
        RAW
    }
}
