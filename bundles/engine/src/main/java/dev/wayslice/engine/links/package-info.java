/** Routes that may take one-way jumps. */
@NullMarked
package dev.wayslice.engine.links;

import org.jspecify.annotations.NullMarked;
