/** The map cut into slices, the corners of its walls, and the links between them. See docs/slicing.md. */
@NullMarked
package dev.wayslice.cornergraph;

import org.jspecify.annotations.NullMarked;
