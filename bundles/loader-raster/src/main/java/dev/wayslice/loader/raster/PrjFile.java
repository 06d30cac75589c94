package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the coordinate system from the prj file beside an ESRI grid. */
final class PrjFile {
    private static final int MOST_BYTES = 100_000;

    /** The last unit of a projected system is that of its lengths. */
    private static final Pattern UNIT = Pattern.compile("UNIT\\[\"[^\"]*\",\\s*([-+.\\deE]+)");

    /** The code that closes the text is the whole system's. */
    private static final Pattern CODE = Pattern.compile("\\[\"EPSG\",\\s*\"?(\\d{1,6})\"?]\\s*]$");

    /** ESRI's dialect has no codes, so the commonest systems are known by name. */
    private static final Pattern UTM = Pattern.compile("^PROJCS\\[\"WGS_1984_UTM_Zone_(\\d\\d?)([NS])\"");

    private PrjFile() {}

    static @Nullable Path beside(Path grid) {
        String stem = String.valueOf(grid.getFileName()).replaceFirst("\\.[^.]*$", "");
        for (String extension : List.of(".prj", ".PRJ")) {
            if (Files.isRegularFile(grid.resolveSibling(stem + extension))) {
                return grid.resolveSibling(stem + extension);
            }
        }
        return null;
    }

    static CoordinateSystem read(Path prj, Path grid) throws IOException {
        if (Files.size(prj) > MOST_BYTES) {
            throw new BadFileException(
                    prj, "it is over the limit of " + MOST_BYTES + " bytes for a prj file; remove it.");
        }
        String text =
                String.join("\n", TextLines.of(prj, Files.readAllBytes(prj))).strip();
        // The last form is ArcInfo's, which has a key and its value to a line.
        if (text.matches("(?is)((COMPD_CS\\[\"[^\"]*\",\\s*)?GEOGC|GEODCRS|Projection\\s+GEOGRAPHIC).*")) {
            throw Placement.inDegrees(grid);
        }
        if (!text.endsWith("]")) {
            return CoordinateSystem.inUnitsOf(text.matches("(?is).*\\nUnits\\s+METERS.*") ? 1 : 0);
        }
        double metres = 0;
        for (Matcher unit = UNIT.matcher(text.replaceFirst("(?s)VERT_?C.*", "")); unit.find(); ) {
            metres = Numbers.parse(unit.group(1));
        }
        return CoordinateSystem.inUnitsOf(metres).withWkt(text).withEpsg(epsg(text));
    }

    private static int epsg(String wkt) {
        Matcher code = CODE.matcher(wkt);
        if (code.find()) {
            return Integer.parseInt(code.group(1));
        }
        Matcher utm = UTM.matcher(wkt);
        if (utm.find()) {
            return (utm.group(2).equals("N") ? 32600 : 32700) + Integer.parseInt(utm.group(1));
        }
        return wkt.startsWith("PROJCS[\"WGS_1984_Web_Mercator_Auxiliary_Sphere\"") ? Placement.WEB_MERCATOR : 0;
    }
}
