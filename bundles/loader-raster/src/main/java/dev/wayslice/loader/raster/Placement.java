package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.api.Reading;
import dev.wayslice.api.WorldFrame;
import java.nio.file.Path;

/**
 * Where a raster lies, as GDAL describes it. Only square cells on a plane make a {@link WorldFrame}; on any others, a
 * route would be skewed.
 *
 * @param left the world x of the top left corner
 * @param top the world y of that corner
 * @param columnX how far world x moves with each column
 * @param columnY how far world y moves with each column
 * @param rowX how far world x moves with each row
 * @param rowY how far world y moves with each row
 */
record Placement(double left, double top, double columnX, double columnY, double rowX, double rowY) {
    /** Cells count as square if their sides differ by less than this share, as rounded sizes do. */
    private static final double SQUARE_WITHIN = 1e-6;

    static final int WEB_MERCATOR = 3857;

    static BadFileException inDegrees(Path file) {
        return new BadFileException(
                file,
                "its coordinates are degrees, so its cells are not square on the ground; project it, as with"
                        + " gdalwarp -t_srs EPSG:CODE in.tif out.tif and the code of its UTM zone.");
    }

    /** Returns a reading with a warning if a system's lengths are far from those on the ground. */
    static Reading warnOfStretch(Reading reading, CoordinateSystem system) {
        return system.epsg().orElse(0) != WEB_MERCATOR
                ? reading
                : reading.withWarning("Web Mercator stretches lengths by 1/cos(latitude); for true ones, reproject"
                        + " to the UTM zone with gdalwarp -t_srs");
    }

    /** Returns the placement that lies so many cells further right and further down. */
    Placement movedByCells(double cells) {
        return new Placement(
                left + cells * (columnX + rowX), top + cells * (columnY + rowY), columnX, columnY, rowX, rowY);
    }

    WorldFrame toFrame(Path file, int rows, CoordinateSystem system) throws BadFileException {
        double width = Math.hypot(columnX, columnY);
        double height = Math.hypot(rowX, rowY);
        if (!(width > 0 && height > 0 && Double.isFinite(width + height + left + top))) {
            throw new BadFileException(
                    file, "its cell size is 0, or its position is no number; georeference it again.");
        }
        if (Math.abs(width - height) > SQUARE_WITHIN * width) {
            String side = NamedValues.text(Math.min(width, height));
            throw new BadFileException(
                    file,
                    "its cells are " + NamedValues.text(width) + " wide and " + NamedValues.text(height)
                            + " high, and routes need square ones; resample it, as with gdalwarp -tr " + side + " "
                            + side + " in.tif out.tif.");
        }
        if (Math.hypot(rowX - columnY, rowY + columnX) > 2 * SQUARE_WITHIN * width) {
            throw new BadFileException(
                    file, "it is mirrored or sheared in the world; set it upright with gdalwarp in.tif out.tif.");
        }
        return WorldFrame.of(width, left + rows * rowX, top + rows * rowY, Math.atan2(columnY, columnX), rows)
                .withCoordinateSystem(system);
    }
}
