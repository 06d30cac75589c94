/** The search that fills a field, tile by tile, and the tiles that hold the result. See docs/fields.md. */
@NullMarked
package dev.wayslice.distances.sweep;

import org.jspecify.annotations.NullMarked;
