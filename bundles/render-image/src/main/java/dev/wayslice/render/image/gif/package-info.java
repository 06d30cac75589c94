/** Animates a search and its route as a GIF file. */
@NullMarked
package dev.wayslice.render.image.gif;

import org.jspecify.annotations.NullMarked;
