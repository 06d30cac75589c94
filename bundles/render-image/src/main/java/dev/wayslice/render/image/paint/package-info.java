/** Paints a drawing on a canvas of layered shapes, whatever format it is then written in. */
@NullMarked
package dev.wayslice.render.image.paint;

import org.jspecify.annotations.NullMarked;
