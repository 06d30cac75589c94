/** Writes rasters, GeoJSON and ROS maps. */
@NullMarked
package dev.wayslice.render.gis;

import org.jspecify.annotations.NullMarked;
