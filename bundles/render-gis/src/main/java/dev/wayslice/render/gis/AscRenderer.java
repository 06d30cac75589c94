package dev.wayslice.render.gis;

import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Writes an ESRI ASCII grid, and beside it a prj file with the coordinate system. */
@Component(service = Renderer.class)
public final class AscRenderer extends DataRenderer {
    private static final int UTM_NORTH = 32600;
    private static final int UTM_SOUTH = 32700;

    /** Creates the renderer. */
    public AscRenderer() {
        super(
                "asc",
                "a field or a map's costs as an ESRI ASCII grid",
                "text/plain",
                Drawing.Subject.MAP,
                Drawing.Subject.FIELD);
    }

    @Override
    public String companionExtension() {
        return "prj";
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        return write(drawing, out, null);
    }

    @Override
    public List<String> renderWithCompanion(
            Drawing drawing, OutputStream out, String companionName, OutputStream companion) throws IOException {
        return write(drawing, out, companion);
    }

    private List<String> write(Drawing drawing, OutputStream out, @Nullable OutputStream prj) throws IOException {
        Grid grid = drawing.grid();
        // Without a frame, the grid lies where QGIS puts a picture: below the origin, a unit to a cell.
        WorldFrame frame = grid.frame().orElse(WorldFrame.of(1, 0, -grid.height(), 0, grid.height()));
        if (frame.yaw() != 0) {
            throw new RefusedException("This map is turned in the world, which asc cannot hold; save it as tif.");
        }
        CellValues values = new CellValues(drawing);
        StringBuilder text = new StringBuilder("ncols " + grid.width() + "\nnrows " + grid.height() + "\nxllcorner "
                + Decimals.position(frame.originX()) + "\nyllcorner " + Decimals.position(frame.originY())
                + "\ncellsize " + Decimals.plain(frame.resolution()) + "\nNODATA_value " + CellValues.NO_DATA + "\n");
        for (int y = 0; y < grid.height(); y++) {
            for (double value : values.finiteRow(y)) {
                (value == (int) value ? text.append((int) value) : text.append(value)).append(' ');
            }
            text.setCharAt(text.length() - 1, '\n');
            out.write(text.toString().getBytes(StandardCharsets.US_ASCII));
            text.setLength(0);
        }
        List<String> warnings = CellValues.lostEnds(drawing, name());
        CoordinateSystem system = frame.coordinateSystem();
        String wkt = system.wkt().orElse(utm(system.epsg().orElse(0)));
        if (prj != null && !wkt.isEmpty()) {
            prj.write(wkt.getBytes(StandardCharsets.UTF_8));
        } else if (!wkt.isEmpty() || system.geoKeys().isPresent()) {
            String source = system.epsg().isPresent() ? "EPSG:" + system.epsg().getAsInt() : "MAP";
            warnings.add("the coordinates are kept in asc, but not their system; tif keeps it, and"
                    + " gdalsrsinfo --single-line -o wkt_esri " + source + " prints the prj file");
        }
        return warnings;
    }

    /** Returns the well-known text of a UTM zone of WGS 84, or nothing for another code: those need the registry. */
    private static String utm(int code) {
        boolean south = code > UTM_SOUTH;
        int zone = code - (south ? UTM_SOUTH : UTM_NORTH);
        if (zone < 1 || zone > 60) {
            return "";
        }
        return "PROJCS[\"WGS_1984_UTM_Zone_" + zone + (south ? "S" : "N") + "\",GEOGCS[\"GCS_WGS_1984\","
                + "DATUM[\"D_WGS_1984\",SPHEROID[\"WGS_1984\",6378137.0,298.257223563]],PRIMEM[\"Greenwich\",0.0],"
                + "UNIT[\"Degree\",0.0174532925199433]],PROJECTION[\"Transverse_Mercator\"],"
                + "PARAMETER[\"False_Easting\",500000.0],PARAMETER[\"False_Northing\"," + (south ? 10_000_000 : 0)
                + ".0],PARAMETER[\"Central_Meridian\"," + (6 * zone - 183) + ".0],PARAMETER[\"Scale_Factor\",0.9996],"
                + "PARAMETER[\"Latitude_Of_Origin\",0.0],UNIT[\"Meter\",1.0]]";
    }
}
