package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.api.WorldFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a GeoTIFF's place in the world from its tags. The numbers of tags and keys are those of OGC GeoTIFF 1.1. */
final class Georeference {
    private static final int PIXEL_SCALE = 33550;
    private static final int TIEPOINTS = 33922;
    private static final int TRANSFORMATION = 34264;
    private static final int KEY_DIRECTORY = 34735;
    private static final int DOUBLE_PARAMS = 34736;
    private static final int ASCII_PARAMS = 34737;

    private static final int MODEL_TYPE_KEY = 1024;
    private static final int RASTER_TYPE_KEY = 1025;
    private static final int GEOGRAPHIC_KEY = 2048;
    private static final int PROJECTED_KEY = 3072;
    private static final int LINEAR_UNIT_KEY = 3076;
    private static final int LINEAR_UNIT_SIZE_KEY = 3077;

    private static final int GEOGRAPHIC_MODEL = 2;
    private static final int PIXEL_IS_POINT = 2;
    private static final int USER_DEFINED = 32767;

    /** The metres in the units of the EPSG registry: metre, foot, US survey foot and kilometre. */
    private static final Map<Integer, Double> UNITS =
            Map.of(9001, 1.0, 9002, 0.3048, 9003, 1200 / 3937.0, 9036, 1000.0);

    private final Path file;
    private final TiffTags tags;

    /** A header of four numbers, and then four for each key: its id, its value's tag, a count, and a value or index. */
    private final List<Integer> directory = new ArrayList<>();

    private final List<Double> doubles = new ArrayList<>();

    Georeference(Path file, TiffTags tags) {
        this.file = file;
        this.tags = tags;
        for (double number : tags.numbers(KEY_DIRECTORY)) {
            directory.add((int) number);
        }
        for (double number : tags.numbers(DOUBLE_PARAMS)) {
            doubles.add(number);
        }
    }

    static boolean isIn(TiffTags tags) {
        return tags.numbers(TIEPOINTS).length > 0 || tags.numbers(TRANSFORMATION).length > 0;
    }

    WorldFrame frame() throws BadFileException {
        int model = key(MODEL_TYPE_KEY);
        if (model == GEOGRAPHIC_MODEL || (model == 0 && key(GEOGRAPHIC_KEY) != 0 && key(PROJECTED_KEY) == 0)) {
            throw Placement.inDegrees(file);
        }
        Placement placement = placement();
        if (key(RASTER_TYPE_KEY) == PIXEL_IS_POINT) {
            // The tags give the first cell's centre. The frame is of corners, and the keys that are kept must say so.
            directory.set(indexOf(RASTER_TYPE_KEY) + 3, 1);
            placement = placement.movedByCells(-0.5);
        }
        return placement.toFrame(file, tags.height(), system());
    }

    private Placement placement() throws BadFileException {
        double[] scale = tags.numbers(PIXEL_SCALE);
        double[] tie = tags.numbers(TIEPOINTS);
        if (scale.length >= 2 && tie.length >= 6) {
            return new Placement(tie[3] - tie[0] * scale[0], tie[4] + tie[1] * scale[1], scale[0], 0, 0, -scale[1]);
        }
        double[] matrix = tags.numbers(TRANSFORMATION);
        if (matrix.length == 16) {
            return new Placement(matrix[3], matrix[7], matrix[0], matrix[4], matrix[1], matrix[5]);
        }
        throw new BadFileException(
                file, "it is placed by control points and has no cell size; rectify it with gdalwarp in.tif out.tif.");
    }

    private CoordinateSystem system() {
        int code = key(PROJECTED_KEY) == USER_DEFINED ? 0 : key(PROJECTED_KEY);
        // GeoTIFF 1.1 leaves the unit to the registry, where WGS 84's UTM and polar zones are in metres.
        boolean knownMetres = (code > 32600 && code <= 32761) || code == Placement.WEB_MERCATOR;
        double metres = UNITS.getOrDefault(key(LINEAR_UNIT_KEY), knownMetres ? 1.0 : 0.0);
        int sizeIndex = key(LINEAR_UNIT_SIZE_KEY);
        if (indexOf(LINEAR_UNIT_SIZE_KEY) > 0 && sizeIndex >= 0 && sizeIndex < doubles.size()) {
            metres = doubles.get(sizeIndex);
        }
        CoordinateSystem system = CoordinateSystem.inUnitsOf(metres).withEpsg(code);
        return key(MODEL_TYPE_KEY) == 0 && code == 0
                ? system
                : system.withGeoKeys(new CoordinateSystem.GeoKeys(directory, doubles, tags.text(ASCII_PARAMS)));
    }

    /** Returns a key's value or the index of its value, or 0 if the key is missing. */
    private int key(int id) {
        int index = indexOf(id);
        return index < 0 ? 0 : directory.get(index + 3);
    }

    private int indexOf(int id) {
        for (int i = 4; i + 3 < directory.size(); i += 4) {
            if (directory.get(i) == id) {
                return i;
            }
        }
        return -1;
    }
}
