/** Bit grids, distance transforms, regions and queues. */
@NullMarked
package dev.wayslice.grid;

import org.jspecify.annotations.NullMarked;
