/** Lets matrices use the hub labels of a strategy that has them. */
@NullMarked
package dev.wayslice.grid.hubs;

import org.jspecify.annotations.NullMarked;
