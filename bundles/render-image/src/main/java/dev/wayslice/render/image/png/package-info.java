/** Writes a canvas as a PNG file, without {@code java.awt}. */
@NullMarked
package dev.wayslice.render.image.png;

import org.jspecify.annotations.NullMarked;
