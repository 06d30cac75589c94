/** Distance fields and matrices. */
@NullMarked
package dev.wayslice.distances;

import org.jspecify.annotations.NullMarked;
