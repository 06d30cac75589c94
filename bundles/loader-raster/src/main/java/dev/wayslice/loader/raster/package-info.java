/** Reads GeoTIFF, ESRI ASCII grids and numpy arrays. */
@NullMarked
package dev.wayslice.loader.raster;

import org.jspecify.annotations.NullMarked;
