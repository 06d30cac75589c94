/** Access to the engine's store of what has been prepared for each map. */
@NullMarked
package dev.wayslice.grid.prepared;

import org.jspecify.annotations.NullMarked;
