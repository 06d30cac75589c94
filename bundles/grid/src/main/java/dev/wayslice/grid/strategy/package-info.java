/** What the engine and the built-in strategies agree on beyond the API. */
@NullMarked
package dev.wayslice.grid.strategy;

import org.jspecify.annotations.NullMarked;
