package dev.wayslice.loader.raster;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Reading;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides whether a TIFF holds costs, and reads it if so. */
final class GeoTiff {
    /** Tags in which GDAL keeps a band's scale and offset, as XML, and its no-data value, as text. */
    private static final int GDAL_METADATA = 42112;

    private static final int GDAL_NODATA = 42113;

    private GeoTiff() {}

    /**
     * Returns whether a TIFF is of floats, or is georeferenced and has values that no drawing has. Options that only a picture
     * takes, or only a raster, settle a georeferenced one without a look at its values.
     */
    static boolean holdsCosts(Path file, LoadOptions options) {
        TiffTags tags;
        try {
            tags = TiffTags.read(file);
        } catch (IOException unreadable) {
            // The picture loader reports it.
            return false;
        }
        if (tags.isFloat() || !Georeference.isIn(tags)) {
            return tags.isFloat();
        }
        if (!options.given().isEmpty()) {
            return CostRaster.OPTIONS.containsAll(options.given());
        }
        try (TiffRows rows = new TiffRows(file, tags)) {
            return isNoDrawing(rows, tags);
        } catch (IOException unreadable) {
            // It may well be costs, and loading it gives the reason and the remedy.
            return true;
        }
    }

    /** A drawing has two values at most. If one is no-data, the other is black or white. */
    private static boolean isNoDrawing(TiffRows rows, TiffTags tags) throws IOException {
        double[] row = new double[tags.width()];
        double[] seen = new double[2];
        int count = 0;
        for (int y = 0; y < tags.height(); y++) {
            rows.copyColours(y, row);
            for (double value : row) {
                if ((count < 1 || value != seen[0]) && (count < 2 || value != seen[1])) {
                    if (count == 2) {
                        return true;
                    }
                    seen[count++] = value;
                }
            }
        }
        double noData = Numbers.parse(tags.text(GDAL_NODATA).strip());
        double other = seen[0] == noData ? seen[1] : seen[0];
        return tags.bands() == 1
                && tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1) != TiffTags.PALETTE
                && (seen[0] == noData || seen[1] == noData)
                && count == 2
                && other != 0
                && other != Math.scalb(1.0, tags.bits()) - 1;
    }

    /** Returns the frame of a TIFF that was read as a picture, if the map has a cell for each pixel as it is stored. */
    static Optional<WorldFrame> frameOfPicture(Path file, Grid map) {
        try {
            TiffTags tags = TiffTags.read(file);
            boolean asStored = tags.width() == map.width()
                    && tags.height() == map.height()
                    && tags.number(TIFF.TAG_ORIENTATION, 1) == 1;
            return asStored && Georeference.isIn(tags)
                    ? Optional.of(new Georeference(file, tags).frame())
                    : Optional.empty();
        } catch (IOException unusable) {
            // In degrees or with oblong cells, it is a picture like any other.
            return Optional.empty();
        }
    }

    static Grid read(Path file, LoadOptions options) throws IOException {
        TiffTags tags = TiffTags.read(file);
        if (tags.hasMask() || Files.exists(file.resolveSibling(file.getFileName() + ".msk"))) {
            throw new BadFileException(
                    file,
                    "it marks missing cells by a mask, which is not read; turn that into no-data with"
                            + " gdalwarp -ot Float32 -dstnodata -9999 in.tif out.tif.");
        }
        try (TiffRows rows = new TiffRows(file, tags)) {
            WorldFrame frame = Georeference.isIn(tags) ? new Georeference(file, tags).frame() : null;
            double noData = Numbers.parse(tags.text(GDAL_NODATA).strip());
            boolean single = tags.isFloat() && tags.bits() == 32;
            CostRaster raster = new CostRaster(file, tags.width(), tags.height(), noData, single, options);
            double[] row = new double[tags.width()];
            for (int y = 0; y < tags.height(); y++) {
                rows.copyValues(y, row);
                raster.add(y, row);
            }
            Reading reading = reading(tags);
            return frame == null
                    ? raster.finish(reading).build()
                    : raster.finish(Placement.warnOfStretch(reading, frame.coordinateSystem()))
                            .frame(frame)
                            .build();
        }
    }

    private static Reading reading(TiffTags tags) {
        Reading reading = Reading.none();
        Matcher scaling = Pattern.compile("role=\"(scale|offset)\">([^<]*)<").matcher(tags.text(GDAL_METADATA));
        boolean scaled = false;
        while (scaling.find()) {
            scaled |= Numbers.parse(scaling.group(2)) != (scaling.group(1).equals("scale") ? 1 : 0);
        }
        if (scaled) {
            reading = reading.withWarning("the values were read as stored, without the band's scale and offset;"
                    + " gdal_translate -unscale -ot Float32 applies those");
        }
        if (tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1) == TiffTags.PALETTE) {
            reading = reading.withNote("the values are positions in the palette, not its colours");
        }
        if (tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 1) == 0) {
            reading = reading.withNote("the values were read as stored, where 0 is white");
        }
        return tags.pages() > 1
                ? reading.withWarning("only the first of its " + tags.pages() + " pages was read")
                : reading;
    }
}
