package dev.wayslice.drawing;

/** The colours of every drawing, as {@code 0xRRGGBB}. A tint has its transparency in the top byte: 0 is opaque. */
public final class DrawingColours {
    public static final int FLOOR = 0xFFFFFF;
    public static final int WALL = 0x000000;
    public static final int FENCE = 0xD9DCE1;
    public static final int GRID_LINE = 0xA6ABB3;
    public static final int DEAREST_TERRAIN = 0xA9713A;

    public static final int ROUTE = 0xFF0000;
    public static final int ROUTE_GLOW = 0x90FF1000;
    public static final int ROUTE_CELL = 0x00FF7F;
    public static final int LINE_ON_CELLS = 0x00693C;
    public static final int SWEPT = 0xA000DC6E;

    public static final int START = 0x00A83C;
    public static final int START_ON_CELLS = 0xFF0000;
    public static final int GOAL = 0x0000FF;
    public static final int STOPPED = 0xFF9500;

    public static final int EXPLORED = 0x803D9BFF;
    public static final int LINK = 0x3D9BFF;
    public static final int NEWLY_EXPLORED = 0xFFB020;
    public static final int CORNER_EXPLORED = 0x1259C3;

    public static final int CUT = 0x601E90FF;
    public static final int CORNER = 0xFF4D00;

    private DrawingColours() {}

    /** Returns the opaque colour that a colour or tint gives over another. */
    public static int over(int colour, int under) {
        return mix(colour, under, colour >>> 24);
    }

    /** Returns the opaque colour that lies a share, out of 255, of the way from one colour to another. */
    public static int mix(int from, int to, int share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (((from >> shift & 255) * (255 - share) + (to >> shift & 255) * share + 127) / 255) << shift;
        }
        return mixed;
    }

    /** Returns the colour as CSS and SVG write it, a tint as it looks on the floor. */
    public static String hex(int colour) {
        return "#" + Integer.toHexString(1 << 24 | over(colour, FLOOR)).substring(1);
    }
}
