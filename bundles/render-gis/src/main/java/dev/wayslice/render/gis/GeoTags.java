package dev.wayslice.render.gis;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFEntry;
import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.api.WorldFrame;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Makes the tags that place a GeoTIFF in the world. The numbers of tags and keys are those of OGC GeoTIFF 1.1. */
final class GeoTags {
    private static final int PIXEL_SCALE = 33550;
    private static final int TIEPOINTS = 33922;
    private static final int TRANSFORMATION = 34264;
    private static final int KEY_DIRECTORY = 34735;
    private static final int DOUBLE_PARAMS = 34736;
    private static final int ASCII_PARAMS = 34737;

    private static final int MODEL_TYPE_KEY = 1024;
    private static final int RASTER_TYPE_KEY = 1025;
    private static final int PROJECTED_KEY = 3072;
    private static final int CITATION_KEY = 3073;
    private static final int LINEAR_UNIT_KEY = 3076;
    private static final int LINEAR_UNIT_SIZE_KEY = 3077;

    private static final int USER_DEFINED = 32767;
    private static final int METRE = 9001;

    private GeoTags() {}

    static List<Entry> of(WorldFrame frame, int rows) {
        double along = frame.resolution() * Math.cos(frame.yaw());
        double aside = frame.resolution() * Math.sin(frame.yaw());
        double left = frame.originX() - rows * aside;
        double top = frame.originY() + rows * along;
        List<Entry> tags = new ArrayList<>();
        if (frame.yaw() == 0) {
            tags.add(doubles(PIXEL_SCALE, along, along, 0));
            tags.add(doubles(TIEPOINTS, 0, 0, 0, left, top, 0));
        } else {
            tags.add(doubles(TRANSFORMATION, along, aside, 0, left, aside, -along, 0, top, 0, 0, 0, 0, 0, 0, 0, 1));
        }
        CoordinateSystem system = frame.coordinateSystem();
        CoordinateSystem.GeoKeys keys = system.geoKeys().orElseGet(() -> keysOf(system));
        int[] directory = keys.directory().stream().mapToInt(Integer::intValue).toArray();
        tags.add(new TIFFEntry(KEY_DIRECTORY, TIFF.TYPE_SHORT, directory));
        if (!keys.doubles().isEmpty()) {
            tags.add(doubles(
                    DOUBLE_PARAMS,
                    keys.doubles().stream().mapToDouble(Double::doubleValue).toArray()));
        }
        if (!keys.text().isEmpty()) {
            tags.add(new TIFFEntry(ASCII_PARAMS, TIFF.TYPE_ASCII, keys.text()));
        }
        return tags;
    }

    private static Entry doubles(int tag, double... values) {
        return new TIFFEntry(tag, TIFF.TYPE_DOUBLE, values);
    }

    /** Returns the keys, in rising order, of a system that did not come from a GeoTIFF. */
    private static CoordinateSystem.GeoKeys keysOf(CoordinateSystem system) {
        int code = system.epsg().orElse(USER_DEFINED);
        boolean coded = code < USER_DEFINED;
        // GDAL and ArcGIS read a citation of this form as the system's definition.
        String text = coded
                ? ""
                : system.wkt().map(wkt -> "ESRI PE String = " + wkt + "|").orElse("");
        List<Integer> directory = new ArrayList<>(List.of(1, 1, 0, 0));
        if (coded || !text.isEmpty()) {
            directory.addAll(List.of(MODEL_TYPE_KEY, 0, 1, coded ? 1 : USER_DEFINED));
        }
        directory.addAll(List.of(RASTER_TYPE_KEY, 0, 1, 1));
        if (coded) {
            directory.addAll(List.of(PROJECTED_KEY, 0, 1, code));
        } else if (!text.isEmpty()) {
            directory.addAll(List.of(CITATION_KEY, ASCII_PARAMS, text.getBytes(StandardCharsets.UTF_8).length, 0));
        }
        double metres = system.metresPerUnit().orElse(0);
        List<Double> doubles = metres == 0 || metres == 1 ? List.of() : List.of(metres);
        if (metres == 1) {
            directory.addAll(List.of(LINEAR_UNIT_KEY, 0, 1, METRE));
        } else if (metres > 0) {
            directory.addAll(List.of(LINEAR_UNIT_KEY, 0, 1, USER_DEFINED, LINEAR_UNIT_SIZE_KEY, DOUBLE_PARAMS, 1, 0));
        }
        directory.set(3, directory.size() / 4 - 1);
        return new CoordinateSystem.GeoKeys(directory, doubles, text);
    }
}
