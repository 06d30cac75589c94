package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Reading;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads an ESRI ASCII grid: keys with their numbers, and then the values, in lines of any length. */
final class AscGrid {
    private static final Set<String> KEYS = Set.of(
            "ncols",
            "nrows",
            "xllcorner",
            "yllcorner",
            "xllcenter",
            "yllcenter",
            "cellsize",
            "dx",
            "dy",
            "nodata_value");

    /** Cells smaller than this, at a place that could be a longitude and latitude, are most likely in degrees. */
    private static final double DEGREE_LIKE_CELL = 0.01;

    private final Path file;
    private final Words words;
    private final Map<String, Double> header = new HashMap<>();

    /** The word that has been read and not yet used. */
    private String word;

    private AscGrid(Path file, Words words) throws IOException {
        this.file = file;
        this.words = words;
        this.word = words.next();
    }

    static Grid read(Path file, LoadOptions options) throws IOException {
        try (TextLines lines = TextLines.open(file)) {
            return new AscGrid(file, new Words(lines)).toGrid(options);
        }
    }

    private Grid toGrid(LoadOptions options) throws IOException {
        readHeader();
        Grid.checkSize(side("ncols"), side("nrows"));
        int width = (int) side("ncols");
        int height = (int) side("nrows");
        if (Files.size(file) < 2L * width * height) {
            throw cutOff("its " + Files.size(file) + " bytes cannot hold");
        }
        Path prj = PrjFile.beside(file);
        CoordinateSystem system = prj == null ? CoordinateSystem.inUnitsOf(0) : PrjFile.read(prj, file);
        WorldFrame frame = placement(height).toFrame(file, height, system);
        Reading reading = Placement.warnOfStretch(Reading.none(), system);
        if (prj != null) {
            reading = reading.withSource(prj);
        } else if (frame.resolution() < DEGREE_LIKE_CELL
                && Math.abs(frame.originX()) <= 360
                && Math.abs(frame.originY()) <= 90) {
            reading = reading.withWarning("the coordinates look like degrees, whose cells are not square on the"
                    + " ground; if they are, project the grid with gdalwarp -s_srs EPSG:4326 -t_srs");
        }
        return readValues(width, height, options).finish(reading).frame(frame).build();
    }

    private void readHeader() throws IOException {
        while (!word.isEmpty() && Double.isNaN(Numbers.parse(word)) && !Words.isNan(word)) {
            String key = word.toLowerCase(Locale.ROOT);
            if (!KEYS.contains(key)) {
                throw words.fault(TextLines.quote(word) + " is neither a number nor a key of an ESRI ASCII grid, such"
                        + " as ncols; mend or remove it.");
            }
            if (header.put(key, words.number(words.next())) != null) {
                throw words.fault(key + " is given twice; keep one.");
            }
            word = words.next();
        }
    }

    private double value(String key) throws BadFileException {
        Double value = header.get(key);
        if (value == null) {
            throw new BadFileException(
                    file,
                    "the key " + key + " is missing; an ESRI ASCII grid needs ncols, nrows, xllcorner, yllcorner and"
                            + " cellsize.");
        }
        return value;
    }

    private long side(String key) throws BadFileException {
        double side = value(key);
        if (side != Math.rint(side)) {
            throw new BadFileException(file, key + " is " + side + "; give a whole number.");
        }
        return (long) side;
    }

    private Placement placement(int height) throws BadFileException {
        double across = value(header.containsKey("dx") ? "dx" : "cellsize");
        double down = value(header.containsKey("dy") ? "dy" : "cellsize");
        if (!(across > 0 && down > 0)) {
            throw new BadFileException(file, "cellsize is " + Math.min(across, down) + "; give a size above 0.");
        }
        return new Placement(corner("xll", across), corner("yll", down) + height * down, across, 0, 0, -down);
    }

    private double corner(String prefix, double cell) throws BadFileException {
        return header.containsKey(prefix + "center") ? value(prefix + "center") - cell / 2 : value(prefix + "corner");
    }

    private CostRaster readValues(int width, int height, LoadOptions options) throws IOException {
        double noData = header.getOrDefault("nodata_value", Double.NaN);
        CostRaster raster = new CostRaster(file, width, height, noData, false, options);
        double[] row = new double[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (word.isEmpty()) {
                    throw cutOff("it holds " + ((long) y * width + x) + " of");
                }
                row[x] = words.number(word);
                word = words.next();
            }
            raster.add(y, row);
        }
        if (!word.isEmpty()) {
            throw words.fault("there is more than the " + width + " x " + height + " values of its header; mend ncols"
                    + " and nrows, or remove the rest.");
        }
        return raster;
    }

    private BadFileException cutOff(String shortfall) throws BadFileException {
        return new BadFileException(
                file,
                "it is cut off: " + shortfall + " the " + side("ncols") + " x " + side("nrows")
                        + " values of its header; save or copy it again.");
    }
}
