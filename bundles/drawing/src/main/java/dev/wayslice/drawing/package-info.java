/** Colours, sizes and shapes that pictures and pages share, so that a map looks the same in every format. */
@NullMarked
package dev.wayslice.drawing;

import org.jspecify.annotations.NullMarked;
